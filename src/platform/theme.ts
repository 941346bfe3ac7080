import { useStore } from '~/store/store';

/** Keeps the page, and the browser's own bars, in the theme chosen in Settings. */
export function followTheme(): void {
  const light = matchMedia('(prefers-color-scheme: light)');
  const apply = (): void => {
    const { theme } = useStore.getState().settings;
    const shown = theme === 'system' ? (light.matches ? 'light' : 'dark') : theme;
    document.documentElement.dataset.theme = shown;
    document
      .querySelector('meta[name=theme-color]')
      ?.setAttribute('content', shown === 'light' ? '#efedf5' : '#0f1018');
  };
  apply();
  light.addEventListener('change', apply);
  useStore.subscribe((state, previous) => state.settings.theme !== previous.settings.theme && apply());
}
