/** A room's client, with short names for what tests read from it. */
export class Seated {
  constructor(client) {
    this.client = client;
    this.send = client.send;
    this.play = client.play;
  }

  get state() {
    return this.client.state.get();
  }
  get seat() {
    return this.state.snapshot.seat;
  }
  get table() {
    return this.state.snapshot.table;
  }
  get match() {
    return this.state.snapshot.match;
  }
  get view() {
    return this.match.view;
  }
}
