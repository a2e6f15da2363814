// The service worker loads this. A message is `{ text, code }`: the player's own words for "your turn", and the room.
self.addEventListener('push', (event) => {
  const { text, code } = event.data.json();
  const shown = self.registration.showNotification('Parlour', {
    body: text,
    tag: code,
    icon: 'icon-192.png',
    data: code,
  });
  const badge = async () => self.navigator.setAppBadge?.((await self.registration.getNotifications()).length);
  event.waitUntil(shown.then(badge).catch(() => {}));
});

self.addEventListener('notificationclick', (event) => {
  event.notification.close();
  event.waitUntil(self.clients.openWindow(`${self.registration.scope}#/r/${event.notification.data}`));
});
