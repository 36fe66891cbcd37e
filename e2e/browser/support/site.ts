import { mkdtempSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { execa } from 'execa';
import pg from 'pg';
import { stringify } from 'yaml';
import type { Product } from '../../support/product';

/** A running product, with ways to set the scene that do not go through the pages under test. */
export class Site {
  #projects = 0;

  constructor(
    public product: Product,
    readonly model,
  ) {}

  async api(path: string, body?: object, method = body ? 'POST' : 'GET') {
    const response = await fetch(`${this.product.url}/api/v1${path}`, {
      method,
      headers: {
        authorization: `Bearer ${this.product.token}`,
        'content-type': 'application/json',
      },
      body: body && JSON.stringify(body),
    });
    if (!response.ok) throw new Error(`${method} ${path}: ${await response.text()}`);
    return response.json();
  }

  #cluster() {
    const kept = (name: string) =>
      readFileSync(join(this.product.home, 'postgres', name), 'utf8').trim();
    return {
      host: '127.0.0.1',
      port: Number(kept('port')),
      user: 'coppice',
      password: kept('password'),
    };
  }

  /** Runs a statement in the product's own database, or in another on its server. */
  async sql(text: string, values = [], database = 'coppice') {
    const client = new pg.Client({ ...this.#cluster(), database });
    await client.connect();
    return (await client.query(text, values).finally(() => client.end())).rows;
  }

  /** Makes a database for a project, and returns its location. Its password is in the worker's PGPASSWORD. */
  async database(name: string, setup: string) {
    await this.sql(`CREATE ROLE ${name} LOGIN PASSWORD '${this.product.env.PGPASSWORD}'`);
    await this.sql(`CREATE DATABASE ${name} OWNER ${name}`);
    await this.sql(`SET ROLE ${name}; ${setup}`, [], name);
    return `postgresql://${name}@127.0.0.1:${this.#cluster().port}/${name}`;
  }

  define(kind: string, definition: object) {
    return this.api(`/${kind}s`, { source: stringify(definition) });
  }

  /** A clone of the sample shop, so that what one test lands is seen by no other. */
  async repository() {
    const location = mkdtempSync(join(this.product.home, 'shop-'));
    await execa('git', ['clone', '--no-hardlinks', join(this.product.home, 'sample'), location]);
    const git = async (...args: string[]) => (await execa('git', args, { cwd: location })).stdout;
    return { location, git };
  }

  async project(fields = {}) {
    const { location, git } = await this.repository();
    const { name } = await this.define('project', {
      name: `shop-${++this.#projects}`,
      resources: [{ name: 'shop', type: 'git-checkout', location }],
      checks: [{ name: 'tests', run: 'node --test --test-reporter=spec' }],
      ...fields,
    });
    return { name, location, git };
  }

  /** An action that is carried out by a playbook of these steps. */
  async playbook(name: string, title: string, steps: object[]) {
    await this.define('actor', { name, kind: 'playbook', steps });
    return this.action(name, title);
  }

  async action(actor: string, title: string, fields = {}) {
    const action = await this.define('action', {
      name: actor,
      short_description: title,
      definition_of_done: 'The tests pass',
      strategy_actor: actor,
      execution_actor: actor,
      ...fields,
    });
    return action.name;
  }

  /** The actor `coder`, and an action of the same name that adds discount codes with it. */
  async addModel() {
    const prices = { usd_per_million_tokens: { input: 15, output: 75 } };
    await this.define('actor', this.model.actor('coder', prices));
    await this.action('coder', 'Accept discount codes at checkout', {
      definition_of_done:
        'A valid code lowers the total, an unknown one does not, and the tests pass',
    });
  }

  /** The plan, once nothing more happens in it without a person. */
  async settled({ plan_id }) {
    const read = () => this.api(`/plans/${plan_id}`);
    await expect
      .poll(read, { timeout: 240_000, intervals: [100, 250] })
      .toMatchObject({ settled: true });
    return read();
  }

  async start(action: string, project: string, options = {}) {
    return this.settled(await this.api('/plans', { action, project, ...options }));
  }

  /** A plan that has run, and waits at its apply gate. */
  executed(action: string, project: string, options = {}) {
    return this.start(action, project, { profile: 'trusted', ...options });
  }

  async move(plan, verb: string, body = {}) {
    return this.settled(await this.api(`/plans/${plan.plan_id}/${verb}`, body));
  }

  async correct(plan, key: string, correction: object) {
    const decision = `${plan.plan_id}/${key}`;
    return this.settled(await this.api('/corrections', { decision, ...correction }));
  }

  /** A new person with a role and a password. */
  async person(role: string, name: string) {
    const [email, password] = [`${name.toLowerCase()}@example.com`, `a password for ${name}`];
    return { ...(await this.api('/users', { email, name, role, password })), password };
  }

  /** Leaves the page first, since one that loses its session goes to the form by itself. */
  async signOut(page) {
    await page.goto(`${this.product.url}/api/health`);
    await page.context().clearCookies();
  }

  /** Signs a person in through the form, and waits for the page that they asked for. */
  async signInAs(page, { email, password }, path = '/') {
    await page.goto(`${this.product.url}/sign-in?next=${encodeURIComponent(path)}`);
    await page.getByLabel('Email').fill(email);
    await page.getByLabel('Password').fill(password);
    await page.getByRole('button', { name: 'Sign in' }).click();
    await page.waitForURL((url) => url.pathname !== '/sign-in');
  }

  async signIn(page) {
    await page.goto((await this.api('/sign-in-links', {})).url);
  }
}
