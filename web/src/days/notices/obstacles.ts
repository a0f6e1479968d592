// Why a browser cannot be sent notices, and what would make it work.

export interface Browser {
  secure: boolean;
  /** An iPhone or iPad, on which the page was not started from the Home Screen. */
  needsInstalling: boolean;
  /** Undefined where there is no push at all. */
  permission?: NotificationPermission;
}

export function obstacleIn({ secure, needsInstalling, permission }: Browser): string | undefined {
  if (!secure) {
    return 'Browsers allow notices only at an https:// address. Whoever runs this Tercet can get one with its “share” option, or with a proxy.';
  }
  if (needsInstalling) {
    return 'On an iPhone or iPad, reload this page, tap Share and then “Add to Home Screen”. Open Tercet from there, and turn notices on.';
  }
  if (!permission) {
    return 'This browser cannot receive notices. Use an up-to-date Chrome, Edge, Firefox or Safari, and not a private window.';
  }
  if (permission === 'denied') {
    return 'Notices from this site are blocked. Allow them in the site’s settings, beside the address, or in the device’s settings for an installed page.';
  }
}

export function thisBrowser(): Browser {
  const hasPush = 'serviceWorker' in navigator && 'PushManager' in window;
  return {
    secure: isSecureContext,
    // Safari on a Mac has `standalone` too, but it has push without being installed.
    needsInstalling: !hasPush && 'standalone' in navigator && !navigator.standalone,
    permission: hasPush ? window.Notification?.permission : undefined,
  };
}
