import mqtt from 'mqtt';
import type { Transport } from './transport';

const KEEPALIVE_SECONDS = 15;
const CONNECT_TIMEOUT_MS = 8_000;

/** MQTT 3.1.1's answers to a wrong user name or password. */
const REFUSALS: unknown[] = [4, 5];

export const overMqtt: Transport = ({ relay, clientId, subscriptions, will, onOpen, onMessage, onClose }) => {
  const client = mqtt.connect(relay.url, {
    clientId,
    username: relay.user || undefined,
    password: (relay.user && relay.password) || undefined,
    will: { ...will, retain: true },
    keepalive: KEEPALIVE_SECONDS,
    connectTimeout: CONNECT_TIMEOUT_MS,
    reconnectPeriod: 0,
    // The other kind of timer needs a worker made from a blob, which the page's policy forbids.
    timerVariant: 'native',
  });
  let refused = false;
  client.on('error', (error) => {
    refused ||= 'code' in error && REFUSALS.includes(error.code);
  });
  client.on('connect', () => {
    client.subscribe(subscriptions);
    onOpen();
  });
  client.on('message', onMessage);
  client.once('close', () => {
    client.end(true);
    onClose(refused);
  });
  return {
    publish: (topic, payload) => client.publish(topic, payload as Buffer, { retain: true }),
    finish: () => client.endAsync(!client.connected),
    drop: () => client.end(true),
  };
};
