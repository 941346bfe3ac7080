/** GURPS's damage types, by the abbreviations that sheets use. */
export const DAMAGE_TYPE_NAMES = {
  cr: 'Crushing',
  cut: 'Cutting',
  imp: 'Impaling',
  'pi-': 'Small piercing',
  pi: 'Piercing',
  'pi+': 'Large piercing',
  'pi++': 'Huge piercing',
  burn: 'Burning',
  cor: 'Corrosion',
  tox: 'Toxic',
  fat: 'Fatigue',
} as const;
export type DamageType = keyof typeof DAMAGE_TYPE_NAMES;
export const DAMAGE_TYPES = Object.keys(DAMAGE_TYPE_NAMES) as DamageType[];
