# Linked maps, notes and handouts.
map.note.too_long: "a note holds at most {most} characters"
exit.missing: "this exit leads to “{file}”, which is missing"
exit.broken: "this exit leads to “{file}”, which cannot be played"
exit.no_arrival: "this exit should arrive at “{name}”, but “{file}” has no exit of that name"
exit.nowhere: "this exit leads nowhere: give it a “to”"
