const agentSays = (words: RegExp): boolean => words.test(navigator.userAgent);

/** An iPad says that it is a Mac, but a Mac has no touch screen. */
export const isMac = (): boolean => agentSays(/Macintosh/) && !navigator.maxTouchPoints;

/** Every browser on an iPad or iPhone is Safari inside. */
const isIos = (): boolean => agentSays(/iPad|iPhone|Macintosh/) && !isMac();

const isOnHomeScreen = (): boolean => 'standalone' in navigator && navigator.standalone === true;

const isInstalled = (): boolean => isOnHomeScreen() || matchMedia('(display-mode: standalone)').matches;

/** Safari clears a tab's storage after a week away, and shares none of it with the installed app. */
export const isSafariTab = (): boolean =>
  (isIos() || (isMac() && agentSays(/Version\/.*Safari/))) && !isInstalled();

/** There a download link and `print()` may do nothing, and neither reports it. */
export const isInstalledOnIos = (): boolean => !isMac() && (isOnHomeScreen() || (isIos() && isInstalled()));
