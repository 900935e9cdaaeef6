export const sharing = {
  'link.clipped':
    'This link is incomplete: its end was cut off, as chat apps do with long ones. Ask for it again, or for a short link.',
  'link.tampered':
    'This link, or the pet behind it, has been altered and cannot be trusted. Ask for a new one.',
  'link.expired': 'This link expired on {{date}}. Ask the artist for a new one.',
  'link.revoked': 'The artist has revoked this link.',
  'link.unknown': 'This server has no pet for this link. It may have been made on another one.',
  'link.newer': 'This link was made by a newer Petsmith. Reload the page, or update Petsmith.',
  'link.unreachable': '{{host}} could not be reached. Check your connection and try again.',
  'link.noServer': 'No share server answered at this address (status {{status}}).',

  'hosted.address': 'Address of the pet',
  'hosted.addressHint': 'A public zip, pet.json or GitHub folder.',
  'hosted.notAddress': '“{{address}}” is not an https address.',
  'hosted.cors':
    '{{host}} does not let other sites read its files (CORS). Put the pet in a public GitHub folder, or save it and import the file.',
  'hosted.status': '{{address}} could not be fetched (status {{status}}). Check that it is there and public.',
  'hosted.webPage': '{{address}} is a web page. Give the address of the zip or of pet.json itself.',
  'hosted.outside': 'The manifest names {{path}}, which lies outside its own folder.',

  'viewer.loading': 'Fetching the pet…',
  'viewer.failed': 'This pet cannot be shown',
  'viewer.noPet': 'There is no pet with a sprite sheet at this address.',
  'viewer.badSheet': '{{file}} is not a sprite sheet that can be played.',
  'viewer.reduced':
    'This is a reduced copy, smaller and less sharp than the real pet. Its zip is scaled back up.',
  'viewer.hosted': 'Fetched from {{host}}.',
  'viewer.download': 'Download zip',
  'viewer.openInStudio': 'Open in studio',
  'viewer.play': 'Play',
  'viewer.pause': 'Pause',
  'viewer.previous': 'Previous frame',
  'viewer.next': 'Next frame',

  'share.how': 'What to send',
  'share.live': 'The live pet',
  'share.pictures': 'Pictures',
  'share.kind': 'Kind',
  'share.short': 'Short',
  'share.contained': 'Self-contained',
  'share.hosted': 'Hosted pet',
  'share.shortMeans':
    'The whole pet is encrypted here and then uploaded. The key stays in the link, so the server never sees your art. It lasts {{days}} days, and you can revoke it.',
  'share.containedMeans':
    'Nothing is uploaded: the link itself holds a reduced copy. It never expires, but it is very long, and chat apps may cut it. Email is safer.',
  'share.hostedMeans':
    'Points at a pet that is already public. Visitors see whatever is at that address, not your edits here.',
  'share.noServer': 'Short links need a share server, and this studio is served without one.',
  'share.opensOn': 'Opens on',
  'share.frame': 'Frame',
  'share.playing': 'Playing',
  'share.create': 'Create link',
  'share.creating': 'Creating…',
  'share.link': 'Link',
  'share.try': 'Open',
  'share.expires': 'Expires on {{date}}.',
  'share.length': '{{length}} characters.',
  'share.yours': 'Your short links',
  'share.until': 'until {{date}}',
  'share.revoke': 'Revoke',
  'share.revoked': 'The link is revoked.',
  'share.reach.machine':
    'Links made here work only on this machine. To show someone else, send a picture or the zip, or start Petsmith with --host and --public-url at an address that they can reach.',
  'share.reach.network': 'Links made here work only on your own network.',
  'share.tooLarge':
    'This pet is over the server’s limit of {{most}} MB. A self-contained link will still work.',
  'share.tooMany_one': 'You have made as many links as this server allows. Try again in a minute.',
  'share.tooMany_other': 'You have made as many links as this server allows. Try again in {{count}} minutes.',
  'share.full': 'The server’s storage is full. Revoke an old link, or make a self-contained one.',
  'share.wrongToken': 'Only the browser that made a link can revoke it.',
  'share.unavailable': 'The server could not reach its storage. Try again in a while.',
  'share.cannotReduce':
    'This pet does not fit in a link, even reduced. Shorten its pet.json, or make a short link.',

  'picture.kind': 'Kind of picture',
  'picture.action': 'One action',
  'picture.reel': 'Reel',
  'picture.contact': 'Contact sheet',
  'picture.compass': 'Look compass',
  'picture.format': 'Format',
  'picture.save': 'Save picture',
  'picture.noLooks': 'Only a v2 pet has looks, and this is v1.',
} as const;
