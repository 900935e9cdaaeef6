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
  'link.silent': '{{host}} is not answering. Try again in a while.',
  'link.serverDown':
    'The share server is down, or its proxy cannot reach it (status {{status}}). Try again in a while.',

  'hosted.address': 'Address of the pet',
  'hosted.addressHint': 'A public zip, pet.json or GitHub folder.',
  'hosted.notAddress': '“{{address}}” is not an https address.',
  'hosted.cors':
    '{{host}} does not let other sites read its files (CORS). Put the pet in a public GitHub folder, or save it and import the file.',
  'hosted.status': '{{address}} could not be fetched (status {{status}}). Check that it is there and public.',
  'hosted.webPage': '{{address}} is a web page. Give the address of the zip or of pet.json itself.',
  'hosted.outside': 'The manifest names {{path}}, which lies outside its own folder.',
  'hosted.limited':
    '{{host}} is turning requests away, as it does after too many from one address. Try again in a few minutes.',
  'hosted.limitedFor_one': '{{host}} has had too many requests from your address. Try again in a minute.',
  'hosted.limitedFor_other':
    '{{host}} has had too many requests from your address. Try again in {{count}} minutes.',
  'hosted.notOnGitHub':
    'GitHub has no public file at {{address}}. Check the folder and the branch; a private repository gives the same answer.',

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
  'viewer.playAs': 'Play as',
  'viewer.asWritten': 'As written',
  'viewer.errors_one': 'This pet had an error when it was shared, so an app may refuse it or play it badly.',
  'viewer.errors_other':
    'This pet had {{count}} errors when it was shared, so an app may refuse it or play it badly.',
  'viewer.before': 'Before',
  'viewer.after': 'After',

  'share.tooLarge':
    'This pet is over the server’s limit of {{most}} MB. A self-contained link will still work.',
  'share.tooMany_one': 'You have made as many links as this server allows. Try again in a minute.',
  'share.tooMany_other': 'You have made as many links as this server allows. Try again in {{count}} minutes.',
  'share.full': 'The server’s storage is full. Revoke an old link, or make a self-contained one.',
  'share.wrongToken': 'Only the browser that made a link can revoke it.',
  'share.unavailable': 'The server could not reach its storage. Try again in a while.',
  'share.cannotReduce':
    'This pet does not fit in a link, even reduced. Shorten its pet.json, or make a short link.',
  'share.proxyTooLarge':
    'A proxy in front of the share server refused this pet’s {{size}} MB as too large (status 413). Its owner can raise the limit. The review page needs no server.',
  'share.brokenOff':
    'The upload to {{host}} was broken off. Check your connection. If that is fine, a proxy there may limit the size of uploads.',

  'picture.noLooks': 'Only a v2 pet has looks, and this is v1.',
  'review.scriptless': 'To pause, leave notes or get the zip, open this file in a browser.',
  'review.pairs': 'In each pair, before is on the left and after on the right.',
  'review.newer':
    '{{file}} was made by a newer Petsmith. Update Petsmith, or open the file in a browser and download its zip.',
  'review.damaged': '{{file}} is a review page that has been cut short or changed. Ask for it again.',
  'review.cutShortPage': 'This file was cut short on its way. Ask for it to be sent again.',
  'notes.newer': 'These notes were written with a newer Petsmith. Update Petsmith to read them.',
  'notes.pauseFirst': 'To leave a note, pause and tap a spot.',
  'notes.tap': 'Tap the spot that you want to talk about.',
  'notes.add': 'Add a note',
  'notes.text': 'Note',
  'notes.prompt': 'What do you see here?',
  'notes.delete': 'Delete',
  'notes.done': 'Done',
  'notes.pin': 'Note {{number}}',
  'notes.yours': 'Your notes',
  'notes.author': 'Your name, if you like',
  'notes.sendBack': 'The artist sees nothing until you send these back, by chat or mail.',
  'notes.copy': 'Copy notes',
  'notes.send': 'Send…',
  'notes.save': 'Save as a file',
  'notes.message': 'Notes as text',
  'notes.copied': 'Copied. Paste it into a message to the artist.',
  'notes.copyByHand': 'This browser would not copy. Select the text below, and copy it yourself.',
  'notes.sendCount_one': 'Send {{count}} note…',
  'notes.sendCount_other': 'Send {{count}} notes…',
  'share.carrier': 'A share',
  'share.cannotReduceWardrobe':
    'With its outfits and extra actions, this pet does not fit in a link. Send the review page or a short link.',
  'viewer.plainZip':
    'The zip is for any host, so it has no outfits or extra actions. Petsmith’s studio can open what you were sent, and export those for OpenPets or Clawd on Desk.',
} as const;
