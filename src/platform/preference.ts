// For small choices of this device that need no undo or backup, and cost a tap if they are lost.

export function preference<T>(name: string): T | null {
  try {
    return JSON.parse(localStorage.getItem(`mindkeep.${name}`) ?? 'null');
  } catch {
    return null;
  }
}

export function prefer(name: string, value: unknown): void {
  try {
    localStorage.setItem(`mindkeep.${name}`, JSON.stringify(value));
  } catch {
    // Storage is blocked or full, which the save state reports.
  }
}
