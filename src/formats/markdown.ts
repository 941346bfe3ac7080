const EMPHASIS = /(?<![\p{L}\d*_\\])(\*{1,3}|_{1,3}|~~|`)(?=\S)([^*_`~]{1,2000})\1/gu;

/** One line, or one cell of a table, as it would be shown. A lone asterisk, such as a footnote's, stays. */
export const withoutMarkdown = (line: string): string =>
  line
    .replace(/^```\w*$/, '')
    .replace(/^(#{1,6} |(> ?)+)/, '')
    .replace(/\[([^[\]]{1,200})\]\((?:https?:|[/#.])[^()\s]{0,2000}\)/g, '$1')
    .replace(EMPHASIS, '$2')
    // Bold may hold italics.
    .replace(EMPHASIS, '$2')
    .replace(/<br ?\/?>/gi, ' ')
    .replace(/\\([*_|#+[\]()-])/g, '$1');
