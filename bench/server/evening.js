import { randomUUID } from "node:crypto";
import { choose, connect, followTurns, keepPace, newAddress } from "./players.js";

/** Four times the pace of the other rows, so that five rounds take two minutes. */
const GAP_MS = 250;

/** A player's copy for linked devices. One device waits for news all the time, and the other writes each result. */
function linkDevices(url, address, signal) {
  const copy = randomUUID();
  const post = async (route, body) => {
    const headers = { "content-type": "application/json", "x-forwarded-for": address };
    const request = { method: "POST", headers, body: JSON.stringify({ copy, ...body }), signal };
    const answer = await (await fetch(`${url}/sync/${route}`, request)).json();
    if (!answer.ok) throw new Error(`sync/${route} was refused: ${answer.code}`);
    return answer.cursor;
  };
  let written = null;
  return {
    async wait() {
      for (let cursor = null; ; ) cursor = await post("read", { cursor, wait: true });
    },
    async write() {
      written = await post("write", { cursor: written, items: [{ id: randomUUID(), data: "x".repeat(4000) }] });
    },
  };
}

/**
 * A club's evening of one-hole matches on one Wi-Fi, with an organiser and a big screen. Each person has two linked
 * devices, and both go to the table when the club's page names it. `seatings` are the times that took in each round.
 */
export async function openEvening({ port, url }, size, rounds) {
  const [address, stop] = [newAddress(), new AbortController()];
  const [organiser, screen] = await Promise.all([connect(port, address), connect(port, address)]);
  const { club } = await organiser.ask("openClub", { name: "Sam", title: "Club night" });
  await organiser.ask("openEvening", { game: "hangten", holes: 1 });
  await screen.ask("watchClub", { club, token: (await organiser.ask("openScreen", {})).token });

  const turnsAt = new Map();
  const turnsOf = (room) => turnsAt.get(room) ?? turnsAt.set(room, followTurns()).get(room);
  let onSeated;

  async function openDevice(plays, name, request) {
    let room;
    const onTurn = (player, table) => plays && turnsOf(room).onTurn(player, table);
    const device = await connect(port, address, onTurn);
    const { id, token } = await device.ask(name, { club, ...request });
    device.onClub = ({ evening }) => {
      const next = evening?.tables.find(({ members }) => members.includes(id))?.room;
      if (!next || next === room) return;
      room = next;
      device.ask("resume", { room, token }).then(() => onSeated());
    };
    return Object.assign(device, { id, token });
  }

  const people = await Promise.all(
    Array.from({ length: size }, async (_, i) => {
      const phone = await openDevice(true, "joinClub", { name: `Member ${i}` });
      await phone.ask("checkIn", {});
      const laptop = await openDevice(false, "resumeClub", { token: phone.token });
      const link = linkDevices(url, address, stop.signal);
      await link.write();
      link.wait().catch((error) => stop.signal.aborted || Promise.reject(error));
      return { phone, laptop, link };
    }),
  );

  async function playTable({ room, members }, waits) {
    const { nextTurn, ask } = turnsOf(room);
    const move = async () => {
      const { player, table } = await nextTurn();
      await ask(player, "move", { seq: table.seq, move: choose(table.view) });
    };
    await keepPace(move, Infinity, waits, GAP_MS, async () => (await nextTurn()).table.view.phase === "finished");
    const players = people.filter(({ phone }) => members.includes(phone.id));
    await Promise.all(players.map(({ phone, link }) => phone.ask("record", {}).then(link.write)));
  }

  return {
    async play() {
      const [waits, seatings] = [[], []];
      for (let round = 1; round <= rounds; round++) {
        let missing = 2 * size;
        const seated = new Promise((resolve) => (onSeated = () => --missing === 0 && resolve()));
        const began = performance.now();
        const [{ tables }] = await Promise.all([organiser.ask("nextRound", {}), seated]);
        seatings.push(performance.now() - began);
        await Promise.all(tables.map((table) => playTable(table, waits)));
      }
      return { waits, seatings };
    },
    close() {
      stop.abort();
      for (const device of [organiser, screen, ...people.flatMap(({ phone, laptop }) => [phone, laptop])])
        device.close();
    },
  };
}
