export const isLarge = ({ length }: Uint8Array): boolean => length > 32_000;

/** `onTaken` asks the relay to confirm the message. */
type Send = (topic: string, payload: Uint8Array, onTaken?: () => void) => void;

/**
 * Sends large messages one at a time. All at once on a slow line, they would hold up every tap, and the pings that
 * keep the connection open, so that it would close and start them again for ever.
 */
export function paced(send: Send): (topic: string, ...messages: Uint8Array[]) => void {
  const waiting = new Map<string, Uint8Array[]>();
  let isSending = false;

  function sendNext(): void {
    const [[topic, messages] = []] = waiting;
    const message = messages?.shift();
    isSending = message !== undefined;
    if (!topic || !message) return;
    if (messages?.length === 0) waiting.delete(topic);
    send(topic, message, sendNext);
  }

  return (topic, ...messages) => {
    if (messages.some(isLarge)) {
      waiting.set(topic, messages);
      if (!isSending) sendNext();
    } else {
      waiting.delete(topic);
      for (const message of messages) send(topic, message);
    }
  };
}
