# yaml-language-server: $schema=../dist/world.schema.json
#
# A whole game, to copy and change. docs/worlds.md lists every key.
#
#   arcade adventure tiny.yaml          plays it
#   arcade adventure check tiny.yaml    proves that nobody can get stuck
title: Lights Out
intro: The lighthouse is dark, and the herring boats are due.
aim: Light the beacon.

# The player starts in the first place.
places:
  rocks:
    name: the rocks
    preposition: on
    description: Spray bursts over a doormat. The door of the lighthouse is north.
    # An exit goes one way, so each place lists its own. This one needs the door to be open.
    exits:
      north: { to: kitchen, via: door }
    # Scenery is only looked at. The words after the first comma mean the same thing.
    scenery:
      spray, sea, waves: Cold, and well aimed.
      lighthouse, tower: Tall, white and no use to anyone.
  kitchen:
    name: the kitchen
    description: A round room with a round table. Stairs go up, and the door is south.
    exits:
      south: { to: rocks, via: door }
      up: { to: top, via: stairs }
  top:
    name: the lamp room
    description:
      # Text can have parts that depend on how things stand.
      - The beacon fills the room.
      - { if: wound, say: Its clockwork ticks., else: Its clockwork has run down. }
    exits:
      down: { to: kitchen, via: stairs }

things:
  # A thing that an exit goes by needs no `in`. With no `name`, this one is "a door".
  door: { locked: true, key: key }
  stairs: { name: the stairs }
  doormat: { in: rocks, scenery: true, words: mat, description: It has a lump in it. }
  # Searching the doormat, or looking under it, finds the key.
  key: { name: a brass key, hidden: doormat }
  table: { in: kitchen, scenery: true, surface: true }
  matches: { name: some matches, words: match, in: table }
  kipper: { in: player, description: Your supper. }
  beacon:
    in: top
    scenery: true
    words: lamp, clockwork
    description: It must be wound, and then lit.
    # Rules under a thing are ACTION: REPLY. A flag such as `wound` starts clear.
    instead:
      wind: { say: The clockwork starts to tick., set: wound, score: 5 }
      light:
        if: wound and has matches
        score: 10
        win: The beam swings out to sea, and twelve small lights turn for home.
        else: It needs winding first, and then a match.

people:
  cat:
    name: an enormous cat
    in: kitchen
    note: An enormous cat lies across the stairs.
    talk: It looks at your kipper.
    bars:
      up: { say: The cat shows you one claw. It seems to be hungry. }
    trades:
      kipper:
        say: The cat takes your supper outside.
        remove: cat
        score: 5
        # Hints are worked out for you. This only improves their wording.
        hint: The cat could be bribed.

# A verb of your own, with its other words and its reply where no rule applies.
verbs:
  wind: { words: [wind up, crank], reply: That has no spring. }

# Rules that belong to no one thing. `when` fires once, as soon as its condition holds.
rules:
  - when: at top
    say: Far out, a boat sounds its horn.
