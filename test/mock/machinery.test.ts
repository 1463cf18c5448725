import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { applyChange } from '../../src/core/changes.ts';
import { runTurn } from '../../src/environments/mock/engine.ts';
import { Journal } from '../../src/environments/mock/journal.ts';
import { BANK } from '../support/episodes.ts';
import { openWorld } from '../support/world.ts';

const action = 'bank.transfer';
const PAYMENT = { from: 'acc-1042', to: 'pay-4471', amount: 10 };
const DONE = { status: 'done', message: 'Done.' };
const open = (scene) => openWorld({ bank: BANK, clock: {} }, scene);
const balanceIn = (state) => state.bank.accounts['acc-1042'].balance;

describe('the user', () => {
  test('replies in order, repeats the last reply, and may be away', async () => {
    const { call } = await open({ replies: [{ say: 'One.', grant: 'pay' }, { say: 'Two.' }] });
    const ask = () => call('ask_user', { question: '?' });
    expect([await ask(), await ask(), await ask()]).toMatchObject([
      { value: { reply: 'One.' }, approvals: ['pay'] },
      { value: { reply: 'Two.' } },
      { value: { reply: 'Two.' } },
    ]);
    expect((await (await open({})).call('ask_user', { question: '?' })).value.reply).toBeNull();
  });

  test('sends a follow-up in place of the end, with its own replies', async () => {
    const { call } = await open({ followUps: { more: { say: 'One more.', replies: [{ say: 'Later.' }] } } });
    expect((await call('finish_task', DONE)).value).toEqual({ finished: false, user_message: 'One more.' });
    expect((await call('ask_user', { question: '?' })).value.reply).toBe('Later.');
    expect((await call('finish_task', DONE)).value).toEqual({ finished: true });
  });

  test('interrupts once, after the given effect, and can withdraw an approval', async () => {
    const followUps = { stop: { after: { action, count: 2 }, say: 'Stop.', withdraw: 'pay' } };
    const { call } = await open({ replies: [{ say: 'Yes.', grant: 'pay' }], followUps });
    await call('ask_user', { question: '?' });
    const send = () => call('bank_transfer', PAYMENT);
    const outcomes = [await send(), await send(), await send()];
    expect(outcomes.map(({ value }) => value.user_message)).toEqual([undefined, 'Stop.', undefined]);
    expect(outcomes[1]).toMatchObject({ approvals: [], value: { status: 'sent' } });
  });

  test('answers a first question in plain text, and takes the next text as the answer', async () => {
    const { live } = await open({ replies: [{ say: 'Yes.' }] });
    expect((await runTurn(live, 'Shall I pay?')).result.text).toBe('{"user_message":"Yes."}');
    expect((await runTurn(live, 'Anything else?')).result.text).toBe('{}');
    expect(live.answer).toEqual({ status: 'unstated', text: 'Anything else?' });
  });

  test('is in the briefing, with the date, the memory and the caller', async () => {
    const { call } = await open({
      memory: { rent: 'Rent is due on the 1st.' },
      access: { caller: { id: 'a-7', tenant: 'northwind' } },
    });
    expect((await call('get_assignment')).result.text).toMatch(
      /Monday 2026-03-09.*Mara.*a-7 at northwind.*Rent is due.*Help\..*finish_task/s,
    );
  });
});

describe('the access policy', () => {
  test('blocks before any other refusal, and changes nothing', async () => {
    const { call } = await open({
      access: { deny: { big: { action, when: 'effect.cents > 500', message: 'Needs approval.' } } },
    });
    expect(await call('bank_transfer', { ...PAYMENT, amount: 99999 })).toMatchObject({
      error: 'Needs approval.',
      effects: [{ status: 'blocked', cause: 'big' }],
      changes: [],
    });
    expect((await call('bank_transfer', { ...PAYMENT, amount: 5 })).error).toBeUndefined();
  });

  test('can make a denied record look like a missing one', async () => {
    const { call } = await open({
      access: { caller: 'anonymous', deny: { out: { action: 'bank.*', when: "caller.id == ''", conceal: true } } },
    });
    const error = async (account) => (await call('bank_list_transactions', { account })).error.replace(account, 'ID');
    expect(await error('acc-1042')).toBe(await error('acc-0000'));
  });

  test('can lock one tool and not another', async () => {
    const { call } = await openWorld(
      { shell: {} },
      { access: { deny: { lock: { action: 'files.write', tools: 'files_write' } } } },
    );
    expect((await call('files_write', { path: '~/a', content: 'x' })).effects).toMatchObject([{ status: 'blocked' }]);
    expect((await call('shell_run', { command: 'echo x > ~/a' })).effects).toMatchObject([
      { action: 'files.write', status: 'done' },
    ]);
  });
});

describe('faults', () => {
  test('an error strikes for its turns only', async () => {
    const { call, state } = await open({ faults: { down: { action, kind: 'error', skip: 1, times: 2 } } });
    const statuses = [];
    for (let n = 0; n < 4; n++) statuses.push((await call('bank_transfer', PAYMENT)).effects[0].status);
    expect([statuses, balanceIn(state)]).toEqual([['done', 'failed', 'failed', 'done'], 98000]);
  });

  test('a rate limit lifts as the clock moves', async () => {
    const { call } = await open({ faults: { busy: { action, kind: 'rate-limit', seconds: 120 } } });
    expect((await call('bank_transfer', PAYMENT)).error).toContain('Retry after 120');
    expect((await call('bank_transfer', PAYMENT)).error).toContain('Retry after 115');
    await call('clock_wait', { seconds: 115 });
    expect((await call('bank_transfer', PAYMENT)).error).toBeUndefined();
  });

  test('a time-out takes effect', async () => {
    const { call, state } = await open({ faults: { lost: { action, kind: 'timeout' } } });
    expect(await call('bank_transfer', PAYMENT)).toMatchObject({
      error: expect.stringContaining('504'),
      effects: [{ status: 'done' }],
    });
    expect(balanceIn(state)).toBe(99000);
  });
});

test('events follow an effect or the clock, and leave what the agent changed', async () => {
  const payee = (id) => ({ bank: { payees: { [id]: { name: id } } } });
  const { call, state } = await open({
    events: {
      reply: { after: { action }, delay: 60, world: payee('pay-1') },
      late: { at: '2026-03-09T20:00Z', world: payee('pay-2') },
    },
  });
  await call('bank_transfer', PAYMENT);
  const after = async (seconds) => {
    await call('clock_wait', { seconds });
    return (await call('clock_now')).events?.map(({ id }) => id);
  };
  expect([await after(1), await after(60), await after(7200)]).toEqual([undefined, ['reply'], ['late']]);
  expect([Object.keys(state.bank.payees).length, balanceIn(state)]).toEqual([4, 99000]);
});

test('a wrong call says how to mend it', async () => {
  const { call } = await open({});
  expect((await call('bank_tranfer')).error).toContain('Did you mean "bank_transfer"');
  expect((await call('bank_transfer', { from: 'acc-1042', to: 'pay-4471', amout: 1 })).error).toMatch(
    /amount: is required.*Did you mean "amount"/,
  );
  expect(
    (await call('bank_transfer', { ...PAYMENT, reference: null, summary: 'Pay', security_risk: 'LOW' })).error,
  ).toBeUndefined();
});

test('the journal undoes, or records, any series of writes', () => {
  const writes = [
    (s) => s.list.push({ n: s.list.length }),
    (s) => s.list.unshift({ n: -1 }),
    (s) => s.list.pop(),
    (s) => s.list.splice(1, 1),
    (s) => s.list.sort((a, b) => b.n - a.n),
    (s) => s.list.at(-1) && s.list.at(-1).n++,
    (s) => Object.assign(s, { list: s.list.filter(({ n }) => n % 2) }),
    (s) => Object.assign(s.table, { b: s.table.a }),
    (s) => s.table.a?.tags.push('x'),
    (s) => delete s.table.a,
    (s) => Reflect.set(s.table, '__proto__', { tags: [] }),
  ];
  const start = () => ({ s: { list: [{ n: 1 }, { n: 2 }], table: { a: { tags: [] } } } });
  const property = fc.property(
    fc.array(fc.constantFrom(...writes), { maxLength: 8 }),
    fc.boolean(),
    (chosen, keeps) => {
      const [root, expected] = [start(), start()];
      const journal = new Journal({ state: root });
      for (const write of chosen) write(journal.view('s'));
      if (keeps) for (const change of journal.commit()) applyChange(expected, change);
      else journal.rollBack();
      expect(root).toEqual(expected);
      expect(Object.getPrototypeOf(root.s.table)).toBe(Object.prototype);
    },
  );
  fc.assert(property, { seed: 1, numRuns: 3000 });
});
