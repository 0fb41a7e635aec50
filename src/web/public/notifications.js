// Part of the service worker: it shows each push, and answers a tap on one. online/notifications.ts is the page's side.

/** The app's open pages, the one that was used last first. */
async function openPages() {
  const pages = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  return pages.filter(({ url }) => url.startsWith(self.registration.scope));
}

async function show({ title, body, language, kind, room, seq }) {
  // The tag makes a table's latest notification replace its earlier one.
  const options = { body, lang: language, icon: "icon-192.png", tag: room, renotify: true, data: { kind, seq } };
  await self.registration.showNotification(title, options);
  for (const page of await openPages()) page.postMessage({ pushed: room });
  const shown = await self.registration.getNotifications();
  await navigator.setAppBadge?.(shown.filter(({ data }) => ["turn", "reminder"].includes(data?.kind)).length);
}

/** A page's `url` is only the address that it was loaded at, so the page is told where to go. */
async function openTable(room) {
  const [page] = await openPages();
  if (!page) return self.clients.openWindow(`${self.registration.scope}#/room/${room}`);
  page.postMessage({ open: room });
  return page.focus();
}

self.addEventListener("push", (event) => event.waitUntil(show(event.data.json())));

self.addEventListener("notificationclick", (event) => {
  event.notification.close();
  // An earlier release's tag is the table's whole address.
  event.waitUntil(openTable(event.notification.tag.split("/").at(-1)));
});
