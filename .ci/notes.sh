# Sourced by the checks that need a large input.

# notes COUNT: prints CSV with records of about 1 kB, each with a quoted line break.
notes() {
  awk -v count="$1" 'BEGIN {
    while (length(text) < 1000) text = text "lorem ipsum, "
    print "id,note"
    for (id = 0; id < count; id++) print id ",\"" text "\n" id ",x\""
  }'
}

# each_note_once COUNT FILE...: fails unless these JSON Lines hold each of those records once.
each_note_once() {
  local count=$1
  shift
  # Between colons and commas, the second field is the id, and the note ends with it again.
  awk '{ split(substr($0, 1, 30), head, /[:,]/); id = head[2]; end = "\\n" id ",x\"}"
         print substr($0, length($0) - length(end) + 1) == end ? id : "damaged" }' "$@" |
    sort -n | cmp - <(seq 0 $((count - 1)))
}
