import { fileName } from '~/formats/file/file-name';
import { isInstalledOnIos } from '~/platform/device';
import { saveFiles } from '~/platform/files';

/** The paper as a page of its own, carrying the app's styles. */
function pageOf(paper: Element, title: string): string {
  const page = document.implementation.createHTMLDocument(title);
  const [charset, style] = [page.createElement('meta'), page.createElement('style')];
  charset.setAttribute('charset', 'utf-8');
  style.textContent = [...document.styleSheets]
    .flatMap(({ cssRules }) => [...cssRules].map((rule) => rule.cssText))
    .join('\n');
  page.head.prepend(charset, style);
  page.body.append(paper.cloneNode(true));
  return `<!doctype html>${page.documentElement.outerHTML}`;
}

/** In an installed iOS app `window.print` may do nothing, and not say so. The share sheet has Print. */
export function printPaper(paper: Element, title: string): unknown {
  if (!isInstalledOnIos()) return window.print();
  return saveFiles([new File([pageOf(paper, title)], fileName(title, 'html'), { type: 'text/html' })]);
}
