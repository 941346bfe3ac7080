/** The package's version, filled in by the build. */
declare const __VERSION__: string;

/** The build turns docs/rules.md into data. */
declare module '*/rules.md' {
  const reference: import('~/features/rules/markdown').Reference;
  export default reference;
}
