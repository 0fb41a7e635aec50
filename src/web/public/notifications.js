// Part of the service worker. A tap on "Your turn" leads to the table, whose address is the notification's tag.
self.addEventListener("notificationclick", (event) => {
  const { tag } = event.notification;
  event.notification.close();
  event.waitUntil(
    self.clients
      .matchAll({ type: "window" })
      .then((pages) => pages.find(({ url }) => url === tag)?.focus() ?? self.clients.openWindow(tag)),
  );
});
