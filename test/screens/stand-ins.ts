// What jsdom lacks. It lays nothing out, so every box is given the size of a row.
const nothing = () => {};

class Observer {
  observe() {}
  unobserve() {}
  disconnect() {}
}

Object.assign(globalThis, {
  ResizeObserver: Observer,
  IntersectionObserver: Observer,
  scrollTo: nothing,
  matchMedia: () => ({ matches: false, addEventListener: nothing, removeEventListener: nothing }),
});

Object.assign(Element.prototype, { scrollIntoView: nothing, scrollTo: nothing });

Object.defineProperties(HTMLElement.prototype, {
  offsetHeight: { value: 60 },
  offsetWidth: { value: 1_100 },
});

Object.assign(HTMLDialogElement.prototype, {
  showModal() {
    this.open = true;
  },
  close() {
    this.open = false;
    this.dispatchEvent(new Event('close'));
  },
});

Object.defineProperty(document, 'fonts', { value: { load: async () => [] } });
