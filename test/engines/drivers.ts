import { spawn } from 'node:child_process';
import { expect } from '@playwright/test';
import puppeteer from 'puppeteer-core';
import { program } from '../browser/support/programs';
import { serve } from '../browser/support/site';

// Each driver takes functions that run in the page. Those given to `click` and `upload` return an element.

export async function firefox(scratch) {
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath: program('firefox-esr', 'firefox-esr'),
    defaultViewport: { width: 1180, height: 820 },
    extraPrefsFirefox: { 'browser.download.folderList': 2, 'browser.download.dir': scratch },
  });
  const page = await browser.newPage();
  return {
    open: (url) => page.goto(url),
    reload: () => page.reload(),
    run: (script, ...args) => page.evaluate(script, ...args),
    click: async (find, ...args) => (await page.evaluateHandle(find, ...args)).click(),
    upload: async (find, path) => (await page.evaluateHandle(find)).uploadFile(path),
    close: () => browser.close(),
  };
}

async function freePort() {
  const site = await serve();
  site.stop();
  return new URL(site.url).port;
}

export async function webkit(scratch) {
  const port = await freePort();
  const server = spawn(
    program('xvfb-run', 'xvfb', 'xauth'),
    ['-a', '-s', '-screen 0 1280x1024x24', program('WebKitWebDriver', 'webkit2gtk-driver'), `--port=${port}`],
    { detached: true, stdio: 'ignore', env: { ...process.env, HOME: scratch } },
  );
  const stop = () => process.kill(-server.pid);
  async function send(path, body = {}) {
    const response = await fetch(`http://127.0.0.1:${port}/${path}`, {
      method: 'POST',
      body: JSON.stringify(body),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error} ${value.message}`);
    return value;
  }
  let session = '';
  try {
    await expect(() => fetch(`http://127.0.0.1:${port}/status`)).toPass({ timeout: 30_000 });
    session = `session/${(await send('session', { capabilities: {} })).sessionId}`;
    await send(`${session}/window/rect`, { width: 1180, height: 900 });
  } catch (error) {
    stop();
    throw error;
  }
  const run = (script, ...args) =>
    send(`${session}/execute/sync`, { script: `return (${script})(...arguments)`, args });
  const element = async (find, ...args) => `${session}/element/${Object.values(await run(find, ...args))[0]}`;
  return {
    open: (url) => send(`${session}/url`, { url }),
    reload: () => send(`${session}/refresh`),
    run,
    click: async (find, ...args) => send(`${await element(find, ...args)}/click`),
    upload: async (find, path) => send(`${await element(find)}/value`, { text: path }),
    close: stop,
  };
}
