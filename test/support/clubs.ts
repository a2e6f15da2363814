export const SETUP = {
  title: 'Friday night',
  game: 'sherlock13',
  options: {},
  settings: {},
  rounds: 3,
  tableSize: 4,
  hasFinal: false,
  isBoxed: false,
};

export const CAFE = { language: 'ko', shelves: { sherlock13: 'B2' }, house: {} };

/** One browser, on the routes of clubs and tournaments. Each method gives the answer's body. */
export class Person {
  constructor(server, name, token = crypto.randomUUID()) {
    Object.assign(this, { server, name, token });
  }

  async post(path, body = {}) {
    return (
      await this.server.request(`/api/${path}`, { token: this.token, name: this.name, face: 0, ...body })
    ).body;
  }

  ask(route, body = {}) {
    return this.post(`clubs/${route}`, { club: this.club, ...body });
  }

  async found(title = 'Dice & Co') {
    this.club = (await this.ask('create', { title, timeZone: 'Asia/Seoul' })).id;
    return this;
  }

  async joinBy(secret) {
    const joined = await this.ask('join', { secret });
    this.club = joined.id ?? this.club;
    return joined;
  }

  page(today = new Date().toISOString().slice(0, 10)) {
    return this.ask('page', { today });
  }

  /** Gives the tables. */
  async openCafe(names, cafe = CAFE) {
    await this.ask('save-cafe', {
      name: 'Dice & Co',
      cafe,
      tables: names.map((name) => ({ name })),
      known: [],
    });
    return (await this.ask('cafe')).tables;
  }

  command(id, command) {
    return this.post(`tournaments/${id}/command`, { command });
  }

  signUp(id, face = 0) {
    return this.command(id, { type: 'sign-up', name: this.name, face });
  }
}

/** A club of these people. The first runs it. */
export async function clubOf(server, ...names) {
  const people = names.map((name) => new Person(server, name));
  const { invitation } = await (await people[0].found()).page();
  for (const person of people.slice(1)) await person.joinBy(invitation);
  return people;
}
