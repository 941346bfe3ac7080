import { SYSTEM_RULES } from '~/rules/systems';

// The app loads a system when it first needs it. A test that calls the rules itself needs both at once.
await Promise.all(Object.values(SYSTEM_RULES).map((rules) => rules.load()));
