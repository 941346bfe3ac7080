// Storage, as a script of its own: a device that has never stored anything draws the welcome page without it.
import { followOtherTabs } from '~/store/engine/tabs';

export { load } from '~/store/engine/load';

followOtherTabs();
