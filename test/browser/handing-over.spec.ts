import { dump } from './support/data';
import { expect, startLink, test, tileOf } from './support/link';

/** Opens the invitation on an empty browser, as a camera app would. Resolves to the player and their tablet's name. */
async function arrive(gm, device, invitation) {
  const prepare = (page) =>
    page.addInitScript(() => {
      for (const type of ['keydown', 'input', 'paste'])
        addEventListener(type, () => Object.assign(window, { hasTyped: true }), true);
    });
  const player = await device({ url: invitation, prepare });
  await player.tap('Join');
  const [digits] = (await player.page.getByText('Waiting for the GM').textContent()).match(/\d{4}/);
  await gm.tap(`Admit Tablet ${digits}`);
  return Object.assign(player, { tablet: `Tablet ${digits}` });
}

test('from four empty browsers to a fight, with three characters handed over and nothing typed by a player', async ({
  device,
}) => {
  const gm = await device();
  for (const kind of ['Psionist', 'Telepath', 'Psionist']) await gm.sample(kind);
  const invitation = await startLink(gm);
  const players = [];
  for (let i = 0; i < 3; i++) players.push(await arrive(gm, device, invitation));
  await gm.tap('Done');

  const own = gm.page.getByRole('article').filter({ hasNotText: 'Live' });
  for (const [i, player] of players.entries()) {
    await own.first().getByRole('button', { name: /^Open/ }).tap();
    await gm.tap('Hand over', player.tablet);
    await player.tap('Confirm import');
    await expect(player.page.getByRole('heading', { name: /^Sample/, level: 1 })).toBeVisible();
    await expect(own).toHaveCount(2 - i);
  }
  await expect(gm.page.getByRole('article')).toHaveCount(3);

  await gm.tap('Start encounter');
  for (const { page } of players) await expect(page.getByText('Round 1')).toBeVisible();
  await gm.tap('Next turn', 'Next turn', 'Next turn');
  for (const { page } of players) {
    await expect(page.getByText('Round 2')).toBeVisible();
    expect(await page.evaluate(() => 'hasTyped' in window)).toBe(false);
    expect((await dump(page)).characters).toMatchObject([{ copiedAt: null, binnedAt: null }]);
  }
  const telepath = (
    await Promise.all(players.map(({ page }) => page.getByRole('meter', { name: 'QP' }).count()))
  ).indexOf(1);
  await players[telepath].tap('Decrease QP');
  await expect(tileOf(gm, 'Sample Telepath').getByRole('meter', { name: 'QP' })).toHaveAttribute(
    'aria-valuenow',
    '11',
  );

  await test.step('a lost tablet’s character is offered to one that joins with nothing', async () => {
    await players[telepath].page.close();
    const spare = await arrive(gm, device, invitation);
    await gm.tap('Hand back Sample Telepath', 'Hand back Sample Telepath');
    await spare.tap('Confirm import');
    await spare.expectMeters({ QP: 11 });
    await expect(spare.page.getByText('Round 2')).toBeVisible();
    await expect(gm.page.getByRole('article').filter({ hasText: 'Live' })).toHaveCount(3);
  });
});
