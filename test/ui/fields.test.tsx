// @vitest-environment jsdom
import { act, cleanup, fireEvent, render, screen } from '@testing-library/react';
import { useState } from 'react';
import { afterEach, expect, test, vi } from 'vitest';
import { TextField } from '~/ui/Field';
import { Stepper } from '~/ui/Stepper';

afterEach(cleanup);

const type = (text) => fireEvent.change(screen.getByRole('textbox'), { target: { value: text } });
const press = (name) => fireEvent.click(screen.getByRole('button', { name }));
const shown = () => screen.getByRole('textbox').value;

test('a field keeps keystrokes while they are saved, and drops them if the save fails', async () => {
  const saves = [];
  const field = (value) => (
    <TextField label="Name" value={value} onChange={() => new Promise((done) => saves.push(done))} />
  );
  const { rerender } = render(field(''));
  type('A');
  type('Ab');
  rerender(field('A'));
  await act(async () => saves[0]());
  expect(shown()).toBe('Ab');
  await act(async () => saves[1]());
  expect(shown()).toBe('A');
});

test('quick steps add up before storage has answered', () => {
  const onChange = vi.fn(() => new Promise(() => {}));
  render(<Stepper label="Ranks" value={1} max={3} onChange={onChange} />);
  for (let i = 0; i < 4; i++) press('Increase Ranks');
  expect(onChange.mock.calls).toEqual([[2], [3]]);
});

test('a number out of range is marked and not passed on', () => {
  const onChange = vi.fn();
  render(<Stepper label="Ranks" value={1} max={20} onChange={onChange} />);
  for (const text of ['21', '-1', '1.5', 'two']) {
    type(text);
    expect(screen.getByRole('textbox').getAttribute('aria-invalid')).toBe('true');
    screen.getByText('Still 1. Type 0 to 20.');
  }
  fireEvent.blur(screen.getByRole('textbox'));
  expect([shown(), onChange.mock.calls]).toEqual(['1', []]);
});

test('the keypad replaces the number, then adds to it', async () => {
  const onChange = vi.fn(() => new Promise(() => {}));
  render(<Stepper label="Bonus" value={7} min={-99} max={99} onChange={onChange} />);
  fireEvent.click(screen.getByRole('textbox'));
  await screen.findByRole('group', { name: 'Keypad' });
  for (const key of ['1', '2', 'Change sign', 'Backspace']) press(key);
  expect(onChange.mock.calls).toEqual([[1], [12], [-12], [-1]]);
});

test.each([
  [1, ['Change sign', '2'], '−2'],
  [-3, ['2'], '2'],
  [-3, ['Change sign', '2', '5'], '25'],
  [0, ['Change sign', '4'], '−4'],
])('from %i, the keys %j give %s', (value, keys, expected) => {
  render(<Stepper label="Bonus" value={value} min={-99} max={99} onChange={() => new Promise(() => {})} />);
  fireEvent.click(screen.getByRole('textbox'));
  keys.forEach(press);
  expect(shown()).toBe(expected);
});

test.each([
  [0, [[0]], '0'],
  [1, [], '100'],
])('an emptied box whose least is %i shows the number in force', (min, calls, inForce) => {
  const onChange = vi.fn(() => new Promise(() => {}));
  render(<Stepper label="Distance" value={100} min={min} max={999} onChange={onChange} />);
  type('');
  expect([onChange.mock.calls, screen.getByRole('textbox').placeholder]).toEqual([calls, inForce]);
});

function Dc({ first }) {
  const [dc, setDc] = useState(first);
  return (
    <Stepper label="DC" note={`${dc} counts`} start={first ?? 10} max={999} value={dc} onChange={setDc} />
  );
}

test.each([
  [15, ['1', '12', '120', '1200'], '15'],
  [15, ['', '1', '1x'], '15'],
  [null, ['1', '12', '120', '1200'], 'null'],
  [15, ['1', '12', '120', '1200', '120'], '120'],
])('from %s, typing %j leaves %s in force', (first, texts, inForce) => {
  render(<Dc first={first} />);
  texts.forEach(type);
  fireEvent.blur(screen.getByRole('textbox'));
  screen.getByText(`${inForce} counts`);
});

test('a refused number goes back to the last step, even while that is being saved', () => {
  const onChange = vi.fn(() => new Promise(() => {}));
  render(<Stepper label="DC" value={15} max={99} onChange={onChange} />);
  press('Increase DC');
  ['1', '12', '120'].forEach(type);
  fireEvent.blur(screen.getByRole('textbox'));
  expect([shown(), onChange.mock.calls.flat()]).toEqual(['16', [16, 1, 12, 16]]);
});

test('a paste past the limit is refused whole, with the reason', () => {
  const onChange = vi.fn();
  render(<TextField label="Name" maxLength={5} value="Ada" onChange={onChange} />);
  type('Ada Lovelace');
  expect(screen.getByRole('alert').textContent).toBe(
    'Not added: that would make 12 characters, and the most is 5.',
  );
  expect([shown(), onChange.mock.calls]).toEqual(['Ada', []]);
  type('Adah');
  expect([screen.queryByRole('alert'), onChange.mock.calls]).toEqual([null, [['Adah']]]);
});
