import fc from 'fast-check';
import { beforeAll, describe, expect, test, vi } from 'vitest';
import { DOCUMENTS } from '~/link/documents';
import { newKeyPair, pairKey, tableName } from '~/link/keys';
import { seal, unseal } from '~/link/seal';
import { MOST_MESSAGE_BYTES } from '~/link/topics';
import { FORMAT } from '~/rules/common/character';
import { rulesOf } from '~/rules/systems';
import { psionist, telepath } from '../party';
import { damage, LinkedTable } from './table';

vi.setConfig({ testTimeout: 60_000, hookTimeout: 120_000 });

async function seated() {
  const table = await LinkedTable.start();
  const ada = await table.join(
    psionist('Ada', { notes: 'Owes the ferryman', privateNotes: 'Is the traitor' }),
    telepath('Understudy'),
  );
  const lost = async () => (await ada.character('ada')).play.damage;
  return { table, gm: table.gm, network: table.network, ada, lost };
}

/** Reads and writes messages with a player's own key, as a device with a faulty Mindkeep could. */
async function keyholder(table, player) {
  const { privateKey, gmKey, secret, publicKey } = await player.link();
  const key = pairKey(privateKey, gmKey, secret);
  const topicOf = (direction, name) => `mindkeep/${tableName(secret)}/${publicKey}/${direction}/${name}`;
  let serial = 2 ** 50;
  return {
    topicOf,
    async send(direction, name, body, format = FORMAT) {
      const topic = topicOf(direction, name);
      table.network.publish(topic, seal(key, topic, ++serial, JSON.stringify({ format, body })));
      await table.settle();
    },
    /** All that the key opens, as one text. */
    read: (direction, from = 0) =>
      table.network.traffic
        .slice(from)
        .filter((message) => message.direction === direction)
        .map(({ topic, payload }) => unseal(key, topic, payload)?.text ?? '')
        .join(''),
  };
}

// Loading each device's modules is most of the time that these tests take.
beforeAll(async () => {
  const { table } = await seated();
  await table.addDevice();
});

describe('one owner', () => {
  test('the GM’s view follows its owner, and is in no backup or export', async () => {
    const { table, gm, ada } = await seated();
    await ada.app.dispatch('ada', damage(3));
    await table.settle();
    expect(await gm.views()).toMatchObject([{ name: 'Ada', play: { damage: 3 } }]);
    expect((await gm.app.readShared([ada.viewId], true)).characters).toEqual([]);
    for (const device of [gm, ada]) {
      const { secret, privateKey } = await device.link();
      const backup = JSON.stringify(await device.app.readSnapshot());
      for (const kept of [secret, privateKey, 'linked:']) expect(backup).not.toContain(kept);
    }
  });

  test('the GM chooses its group, which outlasts the player’s taps, and the player’s bin takes it away', async () => {
    const { table, gm, ada } = await seated();
    const groupId = await gm.app.addGroup('Tuesdays');
    await gm.app.setGroup([ada.viewId], groupId);
    await ada.app.dispatch('ada', damage(1));
    await table.settle();
    expect(await gm.views()).toMatchObject([{ groupId, play: { damage: 1 } }]);
    expect((await ada.character('ada')).groupId).toBeNull();
    await gm.app.step('undo');
    expect(await gm.views()).toMatchObject([{ groupId: null, play: { damage: 1 } }]);
    await ada.app.setBinned('ada', 'Ada', true);
    await table.settle();
    expect(await gm.views()).toEqual([]);
  });

  test('the GM cannot edit it, but can keep an ordinary copy', async () => {
    const { gm, ada } = await seated();
    const [view] = await gm.views();
    await gm.app.edit(view, 'Name', (character) => {
      character.name = 'Edited';
    });
    expect(gm.alerts).toEqual([expect.stringContaining('lives on a player’s tablet')]);
    expect(await gm.views()).toEqual([view]);
    await gm.app.keepCopy(view);
    const { characters } = (await gm.app.readSnapshot()).contents;
    expect(characters).toMatchObject([{ name: 'Ada', privateNotes: '', copiedAt: view.updatedAt }]);
    expect(characters[0].id).not.toBe(ada.viewId);
  });
});

describe('exactly once, in order', () => {
  test('a request lands in the journal and undo stack under the GM’s name, and Undo does not bring it again', async () => {
    const { table, gm, ada, lost } = await seated();
    await gm.app.dispatch(ada.viewId, damage(4));
    await table.settle();
    expect((await ada.journal('ada')).at(-1)).toMatchObject({ sender: 'Morgan', changes: { hp: -4 } });
    expect(ada.app.useStore.getState().history.done.at(-1).label).toMatch(/, from Morgan$/);
    await ada.app.step('undo');
    await ada.sleep();
    await ada.wake();
    await table.tick();
    expect(await lost()).toBe(0);
  });

  test('a request for a sleeping tablet waits, and one that is withdrawn never touches it', async () => {
    const { table, gm, ada, lost } = await seated();
    await ada.sleep();
    for (const amount of [1, 2, 4]) await gm.app.dispatch(ada.viewId, damage(amount));
    await table.settle();
    await gm.app.withdraw(gm.waiting(ada.viewId).find(({ command }) => command.damage.amount === 2));
    await table.settle();
    await ada.wake();
    await table.settle();
    expect(await lost()).toBe(5);
    expect(
      (await ada.journal('ada')).filter(({ sender }) => sender).map(({ changes }) => changes.hp),
    ).toEqual([-1, -4]);
  });

  test('the GM’s Undo takes it back, or says that it cannot, and Redo never doubles it', async () => {
    const { table, gm, ada, lost } = await seated();
    const then = async (action) => {
      await action;
      await table.settle();
      return lost();
    };
    expect(await then(gm.app.dispatch(ada.viewId, damage(4)))).toBe(4);
    expect(await then(gm.app.step('undo'))).toBe(0);
    expect(await then(gm.app.step('redo'))).toBe(4);
    expect(await then(ada.app.dispatch('ada', damage(1)))).toBe(5);
    expect(await then(gm.app.step('undo'))).toBe(5);
    expect(gm.alerts).toEqual([expect.stringContaining('for Ada could not be taken back')]);
    expect(await then(gm.app.step('redo'))).toBe(5);
  });

  test('a fight that starts and ends while a tablet sleeps leaves its character out of combat', async () => {
    const { table, gm } = await seated();
    const bryn = await table.join(telepath('Bryn'));
    const { play } = await bryn.character('bryn');
    await bryn.sleep();
    await gm.app.enterEncounter('everyone', [bryn.viewId], 'fight');
    await gm.app.endEncounter('everyone');
    await bryn.wake();
    await table.tick();
    expect((await bryn.link()).applied).toBeGreaterThan(1);
    expect((await bryn.character('bryn')).play).toEqual(play);
  });

  test('a player’s aim is applied once, however often the GM taps', async () => {
    const { table, gm, ada } = await seated();
    await gm.app.addCharacter(psionist('Ogre', { role: 'npc' }));
    const { key } = rulesOf(psionist('Ada'))
      .rolls(psionist('Ada'))
      .find(({ name }) => name === 'Quarterstaff');
    await ada.app.dispatch('ada', { type: 'roll', key, dice: { main: 19 } }, { aimedAt: ['ogre'] });
    await table.settle();
    const [aim] = await gm.received('notes');
    await Promise.all(
      [1, 2].map(() => gm.app.applyAim(aim, [['ogre', { offer: aim.body.offers[0] }]], 'hit')),
    );
    await table.settle();
    expect((await gm.character('ogre')).play.damage).toBe(aim.body.offers[0].damage.amount);
    expect((await ada.journal('ada')).filter(({ kind }) => kind === 'landed')).toMatchObject([
      { verdict: 'Hit' },
    ]);
  });

  test('the dice that the GM saw are the dice in the player’s journal', async () => {
    const { table, gm, ada } = await seated();
    const reports = [];
    for (let i = 0; i < 5; i++)
      reports.push(await gm.app.dispatch(ada.viewId, { type: 'roll', key: 'save:will' }));
    await table.settle();
    expect((await ada.journal('ada')).slice(-5).map(({ rolls }) => rolls)).toEqual(
      reports.map(({ rolls }) => rolls),
    );
  });
});

test('only play: neither end lets through a command that is not on the list', async () => {
  const { table, gm, ada, lost } = await seated();
  const note = { type: 'writeNote', text: 'Planted' };
  await gm.app.dispatch(ada.viewId, note);
  expect(gm.alerts).toEqual([expect.stringContaining('Only Ada’s player can do that')]);

  const commands = [note, { type: 'edit' }, damage(-5), damage(2)];
  const instructions = commands.map((command, i) => ({
    serial: i + 1,
    requestId: `${i}`,
    slot: 0,
    title: 'x',
    command,
    faces: [],
  }));
  const outside = { ...instructions[3], serial: 5, requestId: 'other', slot: 1 };
  await (await keyholder(table, ada)).send('down', 'instructions', [...instructions, outside]);
  expect((await ada.journal('ada')).filter(({ sender }) => sender)).toHaveLength(1);
  expect(await lost()).toBe(2);
  expect(await ada.journal('understudy')).toHaveLength(1);
});

describe('need to know', () => {
  test('the GM gets what Export gives, another player only meters, and the relay nothing', async () => {
    const { table, gm, ada, network } = await seated();
    const bryn = await table.join(telepath('Bryn'));
    await gm.app.addCharacter(psionist('The Watcher', { role: 'npc' }));
    await ada.app.dispatch('ada', { type: 'writeNote', text: 'Dear diary' });
    await table.tick();

    const toGm = (await keyholder(table, ada)).read('up');
    const toBryn = (await keyholder(table, bryn)).read('down');
    const toRelay = network.traffic
      .map(({ topic, payload }) => topic + Buffer.from(payload).toString('latin1'))
      .join();
    const secrets = ['Is the traitor', 'Dear diary', 'Understudy', 'The Watcher'];
    expect(toGm).toContain('Owes the ferryman');
    expect(toBryn).toContain('"Ada"');
    for (const word of secrets) expect(toGm).not.toContain(word);
    for (const word of [...secrets, 'ferryman', 'Force Ward']) expect(toBryn).not.toContain(word);
    for (const word of [...secrets, 'ferryman', '"Ada"', 'Bryn', 'Morgan'])
      expect(toRelay).not.toContain(word);
  });

  test('of an NPC a player learns its name and place, and of a hidden one nothing', async () => {
    const { table, gm, ada } = await seated();
    for (const name of ['Ogre', 'Watcher'])
      await gm.app.addCharacter(
        psionist(name, { role: 'npc', notes: 'Fears fire', hidden: name === 'Watcher' }),
      );
    await gm.app.enterEncounter('everyone', [ada.viewId, 'ogre', 'watcher'], 'fight');
    const effect = { name: 'Dazed', changes: [], lasts: null, source: 'Watcher' };
    await gm.app.dispatch(ada.viewId, { type: 'land', offer: { from: 'Watcher', cause: 'Daze', effect } });
    await table.settle();
    expect((await ada.received('order')).fighters).toHaveLength(2);
    expect((await ada.received('order')).fighters).toContainEqual({ id: 'ogre', name: 'Ogre' });
    expect((await ada.journal('ada')).at(-1).title).toBe('Daze from someone unseen');
    expect((await keyholder(table, ada)).read('down')).not.toMatch(/watcher|Fears fire/i);
  });

  test('a note reaches only the devices that it names, and only from its own character', async () => {
    const { table, ada } = await seated();
    const bryn = await table.join(telepath('Bryn'));
    const note = (id, from, to) => ({ id, kind: 'settled', from, to: [to], body: [] });
    await ada.app.change(async (draft) => {
      await ada.app.postNote(draft, note('for Bryn', ada.viewId, bryn.viewId));
      await ada.app.postNote(draft, note('for the GM', ada.viewId, 'gm'));
      await ada.app.postNote(draft, note('as the GM', 'gm', bryn.viewId));
    });
    await table.settle();
    expect((await bryn.received('notes')).map(({ id }) => id)).toEqual(['for Bryn']);
  });
});

describe('what arrives is input, and the relay is not trusted', () => {
  test('replayed, moved, forged and oversized messages change nothing, even after a reload', async () => {
    const { table, gm, ada, network } = await seated();
    for (const amount of [1, 2]) {
      await gm.app.dispatch(ada.viewId, damage(amount));
      await table.settle();
    }
    const old = [...network.traffic];
    for (const device of table.devices) await device.sleep();
    for (const device of table.devices) await device.wake();
    await table.settle();
    const before = [await gm.stored(), await ada.stored()];

    const { secret, gmKey } = await ada.link();
    const wrongKey = pairKey(newKeyPair().privateKey, gmKey, secret);
    for (const { topic, payload, direction } of old) {
      network.publish(topic, payload);
      network.publish(topic.replace(`/${direction}/`, direction === 'up' ? '/down/' : '/up/'), payload);
      network.publish(topic, seal(wrongKey, topic, 2 ** 50, JSON.stringify({ format: FORMAT, body: null })));
      network.publish(topic, payload.with(1, 1));
    }
    network.publish(old[0].topic, new Uint8Array(MOST_MESSAGE_BYTES + 1));
    network.publish(old[0].topic.replace(ada.key, '0'.repeat(64)), old[0].payload);
    await table.settle();
    expect([await gm.stored(), await ada.stored()]).toEqual(before);
    expect([...gm.alerts, ...ada.alerts]).toEqual([]);
  });

  test('malformed documents from a device that has the key change no character', async () => {
    const { table, gm, ada } = await seated();
    const { send } = await keyholder(table, ada);
    const before = [await gm.views(), await ada.character('ada')];
    const { digest, play } = await gm.received('play-0');
    await send('up', 'play-0', { digest, play: { ...play, drain: 'all of it' }, result: null });
    const { character } = await gm.received('sheet-0');
    await send('up', 'sheet-0', {
      digest,
      character: { ...character, portrait: 'https://example.org/a.png' },
    });
    await send('up', 'play-0', { digest, play, result: null });
    const bodies = fc.jsonValue().filter((body) => body !== null && body !== true);
    for (const direction of ['up', 'down'])
      for (const name of DOCUMENTS[direction].keys())
        for (const body of fc.sample(bodies, 4)) await send(direction, name, body);
    expect([await gm.views(), await ada.character('ada')]).toEqual(before);
    expect([...gm.alerts, ...ada.alerts]).toEqual([]);
  });

  test('a device in another format is noticed', async () => {
    const { table, gm, ada } = await seated();
    await (await keyholder(table, ada)).send('up', 'pulse', 'anything', FORMAT + 1);
    expect(gm.app.usePresence.getState().otherFormats).toEqual([{ peer: ada.key, format: FORMAT + 1 }]);
  });
});

describe('the GM admits each device', () => {
  test('an invitation alone gives nothing, and sends only names', async () => {
    const { table, gm, ada } = await seated();
    const stranger = await table.knock(telepath('Stranger'));
    await table.tick();
    const { read, send } = await keyholder(table, stranger);
    expect(read('down')).not.toMatch(/Ada|Morgan/);
    expect(read('up')).toContain('Stranger');
    expect(read('up')).not.toContain('Telepathy');
    for (const name of ['sheet-0', 'play-0']) await send('up', name, await gm.received(name));
    expect((await gm.views()).map(({ id }) => id)).toEqual([ada.viewId]);
  });

  test('a removed device is told, learns nothing more, and is not heard', async () => {
    const { table, gm, ada, network } = await seated();
    const bryn = await table.join(telepath('Bryn'));
    const { read, send } = await keyholder(table, ada);
    const documents = [await gm.received('sheet-0'), await gm.received('play-0')];
    await ada.sleep();
    await gm.app.removeDevice(ada.key);
    const from = network.traffic.length;
    await bryn.app.dispatch('bryn', damage(2));
    await table.tick();
    const before = await gm.stored();
    await send('up', 'sheet-0', documents[0]);
    await send('up', 'play-0', documents[1]);
    expect(await gm.stored()).toEqual(before);
    expect(read('down', from)).not.toContain('Bryn');

    await ada.wake();
    await table.settle();
    expect(ada.alerts).toEqual([expect.stringContaining('removed this tablet')]);
    expect(await ada.link()).toBeUndefined();
    expect([...network.retained.keys()].filter((topic) => topic.includes(ada.key))).toEqual([]);
  });

  test('a player who leaves goes from the Table, and from the relay', async () => {
    const { table, gm, ada, network } = await seated();
    await ada.app.unlink();
    await table.tick();
    expect(await gm.views()).toEqual([]);
    expect([...network.retained.keys()].filter((topic) => topic.includes(ada.key))).toEqual([]);
  });

  test('a Jam by the GM’s psi tells its rival the ability and the margin, and not who made it', async () => {
    const { table, gm, ada } = await seated();
    const watcher = telepath('Watcher', { role: 'npc' });
    await gm.app.addCharacter(watcher);
    const abilityId = watcher.sheet.abilities.find(({ name }) => name === 'Suggestion').id;
    const request = { abilityId, rivalName: 'Ada', rival: 'elsewhere', dice: { main: 10 } };
    await gm.app.rollJam('watcher', request, { from: 'gm', to: ada.viewId });
    await table.settle();
    expect(await ada.received('notes')).toMatchObject([{ body: { ability: 'Suggestion' } }]);
    const told = JSON.stringify(await ada.stored());
    expect(told).not.toMatch(/watcher/i);
    expect(JSON.stringify(await ada.received('notes'))).not.toContain(abilityId);
  });

  test('ending the link wipes the relay, and leaves every character whole', async () => {
    const { table, gm, ada, network } = await seated();
    const bryn = await table.join(telepath('Bryn'));
    const before = await ada.character('ada');
    await bryn.sleep();
    await gm.app.unlink();
    await table.settle();
    expect([...network.retained.keys()]).toEqual([]);
    expect([await gm.views(), await ada.link(), await ada.character('ada')]).toEqual([[], undefined, before]);

    // One that slept through the end finds nobody there, and so sends no character.
    await bryn.wake();
    await table.tick();
    expect([...network.retained.keys()].map((topic) => topic.split('/').at(-1))).toEqual(['pulse']);
    expect([bryn.app.usePresence.getState().isDeserted, !!(await bryn.link())]).toEqual([true, true]);
  });

  test('a GM who is only away is not taken for one who has ended the link', async () => {
    const { table, gm, ada, network } = await seated();
    const presence = () => ada.app.usePresence.getState();
    await gm.sleep();
    await ada.wake();
    await table.settle();
    await table.tick();
    expect(presence()).toMatchObject({ live: [], isDeserted: false });

    // A relay that has restarted looks the same as an ended link, until the GM is back.
    network.restart();
    await ada.wake();
    await table.settle();
    expect(presence().isDeserted).toBe(false);
    await table.tick();
    expect(presence().isDeserted).toBe(true);
    await gm.wake();
    await table.settle();
    expect(presence()).toMatchObject({ live: [expect.any(String)], isDeserted: false });
  });
});
