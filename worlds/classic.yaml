# yaml-language-server: $schema=../dist/world.schema.json
#
# The cave from chapters 4 and 5 of "How to program a text adventure in C", by Ruud Helderman
# (MIT licence). It has no goal: there are two places, two coins and a guard to try things on.
title: Little Cave Adventure
style: classic

places:
  field:
    name: an open field
    exits: { in: cave }
  cave:
    name: a little cave
    exits: { out: field }

things:
  silver:
    name: a silver coin
    in: field
  gold:
    name: a gold coin
    in: cave

people:
  guard:
    name: a burly guard
    pronoun: he
    in: field
    accepts: true
    shares: true
