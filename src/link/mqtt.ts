import { once } from 'es-toolkit';
import mqtt, { type IClientOptions } from 'mqtt';
import { isLarge, paced } from './pacing';
import { steadyTimer } from './steady-timer';
import type { Closing, Transport } from './transport';

const KEEPALIVE_SECONDS = 15;
const CONNECT_TIMEOUT_MS = 8_000;

/** MQTT 3.1.1's answers to a wrong user name or password. */
const REFUSALS: unknown[] = [4, 5];
const SUBSCRIPTION_DENIED = 0x80;

export const overMqtt: Transport = ({ relay, clientId, subscriptions, will, onOpen, onMessage, onClose }) => {
  const client = mqtt.connect(relay.url, {
    clientId,
    username: relay.user || undefined,
    password: (relay.user && relay.password) || undefined,
    will: { ...will, retain: true },
    keepalive: KEEPALIVE_SECONDS,
    connectTimeout: CONNECT_TIMEOUT_MS,
    reconnectPeriod: 0,
    // mqtt takes the address apart, and loses an IPv6 address's brackets in putting it together.
    transformWsUrl: () => relay.url,
    // mqtt's own steady timer needs a worker made from a blob, which the page's policy forbids.
    timerVariant: steadyTimer as IClientOptions['timerVariant'],
  });
  let why: Closing = 'unreachable';
  client.on('error', (error) => {
    if ('code' in error && REFUSALS.includes(error.code)) why = 'refused';
  });
  // A broker may send what it retains before it confirms the subscription.
  const open = once(onOpen);
  client.on('connect', () =>
    client.subscribe(subscriptions, (error, _, answer) => {
      if (!error) return open();
      if (answer?.granted.some((code) => code === SUBSCRIPTION_DENIED)) why = 'denied';
      client.end(true);
    }),
  );
  client.on('message', (topic, payload) => {
    open();
    // The answer to a ping may be stuck behind more of these, and mqtt takes nothing else for a sign of life.
    if (isLarge(payload)) client.reschedulePing(true);
    onMessage(topic, payload);
  });
  const closed = new Promise<void>((resolve) => client.once('close', resolve)).then(() => {
    client.end(true);
    onClose(why);
  });
  return {
    publish: paced((topic, payload, onTaken) =>
      client.publish(
        topic,
        payload as Buffer,
        { retain: true, qos: onTaken ? 1 : 0 },
        (error) => error || onTaken?.(),
      ),
    ),
    // mqtt would wait for ever for a confirmation that a closed connection still owes.
    finish: () => Promise.race([client.endAsync(!client.connected), closed]),
    drop: () => client.end(true),
  };
};
