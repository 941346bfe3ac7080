import Dexie from 'dexie';
import { IDBFactory } from 'fake-indexeddb';
import { vi } from 'vitest';
import { linkedId } from '~/schema/link';
import { Network } from './network';

const RELAY = { url: 'ws://127.0.0.1/relay', user: '', password: '' };

export const damage = (amount) => ({ type: 'damage', damage: { amount } });

/** The real store, loaded afresh over a database of its own. */
async function loadDevice() {
  vi.resetModules();
  Dexie.dependencies.indexedDB = new IDBFactory();
  const modules = [
    await import('~/storage/db'),
    await import('~/store/store'),
    await import('~/store/engine/queue'),
    await import('~/store/engine/load'),
    await import('~/store/change'),
    await import('~/store/actions/add-character'),
    await import('~/store/actions/undo'),
    await import('~/store/dispatch'),
    await import('~/store/actions/edit'),
    await import('~/store/actions/table'),
    await import('~/store/actions/groups'),
    await import('~/store/actions/roster'),
    await import('~/store/actions/encounters'),
    await import('~/store/link/received-aims'),
    await import('~/store/link/calls'),
    await import('~/store/link/rows'),
    await import('~/store/link/handing-over'),
    await import('~/store/link/taking-over'),
    await import('~/store/link/copies'),
    await import('~/store/actions/import'),
    await import('~/store/link/gm'),
    await import('~/store/link/player'),
    await import('~/store/link/notes'),
    await import('~/store/link/views'),
    await import('~/store/link/presence'),
    await import('~/store/link/session'),
    await import('~/store/link/ends'),
    await import('~/store/link/expected'),
    await import('~/store/gestalt/jam'),
    await import('~/store/gestalt/gestalts'),
    await import('~/store/actions/snapshot'),
    await import('../device'),
  ];
  return Object.assign({}, ...modules);
}

const loaded = [];

class Device {
  session = undefined;
  alerts = [];

  constructor(
    public app,
    private network,
  ) {
    this.unsubscribe = app.useStore.subscribe(({ alert }, old) => {
      if (alert && alert !== old.alert) this.alerts.push(alert.text);
    });
  }

  async wake() {
    const options = { transport: this.network.transport, relay: RELAY, onClose() {}, onEnd() {} };
    if (this.session) this.session.connect();
    else this.session = await this.app.Session.open(options);
  }

  /** As closing the page does: all that is not stored is forgotten. */
  async sleep() {
    this.session?.close();
    this.session = undefined;
    await this.idle();
    this.app.useStore.setState(this.app.useStore.getInitialState());
  }

  idle = () => this.app.enqueue(async () => {});
  link = () => this.app.db.link.get('link');
  character = (id) => this.app.db.characters.get(id);
  views = () => this.app.db.linkedCharacters.toArray();
  /** A character as pages show it, and what waits for it. */
  shown = (id) => this.app.useStore.getState().characters.get(id);
  waiting = (id) => this.app.waitingShown(this.app.useStore.getState().lists).get(id) ?? [];
  journal = async (id) => (await this.app.db.journal.toArray()).filter((entry) => entry.characterId === id);
  received = async (name) => (await this.app.db.linkInbox.toArray()).find((row) => row.name === name)?.body;
  stored = () => Promise.all(this.app.db.tables.map((table) => table.toArray()));
}

let table: LinkedTable | undefined;

/** A GM's device and players', over a relay in memory. Only one table is open at a time. */
export class LinkedTable {
  devices = [];

  static async start(random?) {
    for (const device of table?.devices ?? []) {
      await device.sleep();
      device.unsubscribe();
    }
    table = new LinkedTable(new Network(random));
    table.gm = await table.addDevice();
    await table.gm.app.startLink(RELAY, 'Morgan', null);
    await table.gm.wake();
    return table;
  }

  constructor(public network) {}

  async addDevice(characters = []) {
    loaded[this.devices.length] ??= await loadDevice();
    const device = new Device(loaded[this.devices.length], this.network);
    this.devices.push(device);
    await device.app.emptyDevice();
    for (const character of characters) await device.app.addCharacter(character);
    return device;
  }

  async #ask(player) {
    const { relay, secret, publicKey } = await this.gm.link();
    await player.sleep();
    await player.app.joinLink({ relay, secret, gmKey: publicKey }, player.id ? [player.id] : []);
    await player.wake();
    await this.settle();
    return Object.assign(player, { key: (await player.link()).publicKey });
  }

  /** A player asks to join with their first character, if they have any, and keeps the others to themselves. */
  async knock(...characters) {
    return this.#ask(Object.assign(await this.addDevice(characters), { id: characters[0]?.id }));
  }

  /** Has a device ask to join, for the first time or again, and admits it. */
  async seat(player) {
    await this.#ask(player);
    await this.gm.app.admitDevice(player.key);
    await this.settle();
    return Object.assign(player, { viewId: linkedId(player.key, 0) });
  }

  async join(...characters) {
    return this.seat(Object.assign(await this.addDevice(characters), { id: characters[0]?.id }));
  }

  /** Delivers once, and waits for every device to act on it. */
  async step() {
    this.network.deliver();
    do {
      for (const device of this.devices) await device.idle();
      await new Promise(setImmediate);
    } while (this.devices.some(({ app }) => app.useStore.getState().save === 'saving'));
  }

  async settle() {
    do await this.step();
    while (this.network.queue.length > 0);
  }

  async tick() {
    for (const device of this.devices) device.session?.tick();
    await this.settle();
  }
}
