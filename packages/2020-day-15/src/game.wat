;; The three tiers of `tiers.ts`, with the log of `sparse-log.ts`. The table of turns starts at address 0.
(module
  (import "layout" "memory" (memory 1))
  (import "layout" "rareFrom" (global $rareFrom i32))
  (import "layout" "sparseFrom" (global $sparseFrom i32))
  (import "layout" "spoken" (global $spoken i32))
  (import "layout" "newestInBucket" (global $newestInBucket i32))
  (import "layout" "log" (global $log i32))
  (global $logged (mut i32) (i32.const 0))
  ;; These keep $pending and $pendingTurn between calls.
  (global $lastPending (mut i32) (i32.const 0))
  (global $lastPendingTurn (mut i32) (i32.const 0))

  ;; Takes the number spoken on $turn, plays to $stop, and returns the number and the turn that it came to.
  ;; A run of numbers below $reach is played with no test for the stop, and lasts $reach turns at most, so
  ;; the game may end that far past $stop. $reach may exceed neither $rareFrom nor $turn.
  (func (export "play") (param $number i32) (param $turn i32) (param $stop i32) (param $reach i32)
                        (result i32 i32)
    (local $cell i32)   ;; the address of the number's latest turn
    (local $before i32) ;; that turn
    (local $bound i32)  ;; what is left of $reach in this run
    (local $bucket i32) ;; the offset of a number's word, in the bitset and in $newestInBucket
    (local $link i32)   ;; an entry's first word: the next older entry, and its own number's low 5 bits
    (local $entry i32)  ;; the address of an entry in the log
    ;; A new large number that is not stored yet, or 0, and its turn. Such a number usually comes from a
    ;; cache miss, and a store to an address that isn't known yet can hold up every load after it.
    (local $pending i32)
    (local $pendingTurn i32)

    (local.set $pending (global.get $lastPending))
    (local.set $pendingTurn (global.get $lastPendingTurn))
    (loop $play
      (if (i32.ge_u (local.get $turn) (local.get $stop))
        (then
          (global.set $lastPending (local.get $pending))
          (global.set $lastPendingTurn (local.get $pendingTurn))
          (return (local.get $number) (local.get $turn))))

      (block $new
        ;; Common numbers take one branch a turn. A new one leaves the loop too, as its gap is the whole
        ;; turn count so far. The bound shrinks, so that a game such as 1,1 can't stay here for ever.
        (if (i32.lt_u (local.get $number) (local.get $reach))
          (then
            (local.set $bound (local.get $reach))
            (loop $common
              (local.set $cell (i32.shl (local.get $number) (i32.const 2)))
              (local.set $before (i32.load (local.get $cell)))
              (i32.store (local.get $cell) (local.get $turn))
              (local.set $number (i32.sub (local.get $turn) (local.get $before)))
              (local.set $turn (i32.add (local.get $turn) (i32.const 1)))
              (local.set $bound (i32.sub (local.get $bound) (i32.const 1)))
              (br_if $common (i32.lt_u (local.get $number) (local.get $bound))))
            (br_if $new (i32.eqz (local.get $before)))))

        (local.set $cell (i32.shl (local.get $number) (i32.const 2)))
        (if (i32.ge_u (local.get $number) (global.get $rareFrom))
          (then
            ;; The pending number is stored first, since it may be this one. Shifts count modulo 32.
            (if (local.get $pending)
              (then
                (local.set $bucket (i32.shl (i32.shr_u (local.get $pending) (i32.const 5)) (i32.const 2)))
                (i32.store (i32.add (global.get $spoken) (local.get $bucket))
                  (i32.or (i32.load (i32.add (global.get $spoken) (local.get $bucket)))
                          (i32.shl (i32.const 1) (local.get $pending))))
                (if (i32.lt_u (local.get $pending) (global.get $sparseFrom))
                  (then (i32.store (i32.shl (local.get $pending) (i32.const 2)) (local.get $pendingTurn)))
                  (else
                    (local.set $bucket (i32.add (global.get $newestInBucket) (local.get $bucket)))
                    (local.set $entry (i32.add (global.get $log) (i32.shl (global.get $logged) (i32.const 3))))
                    (i32.store (local.get $entry)
                      (i32.or (i32.shl (i32.load (local.get $bucket)) (i32.const 5))
                              (i32.and (local.get $pending) (i32.const 31))))
                    (i32.store offset=4 (local.get $entry) (local.get $pendingTurn))
                    (i32.store (local.get $bucket) (global.get $logged))
                    (global.set $logged (i32.add (global.get $logged) (i32.const 1)))))
                (local.set $pending (i32.const 0))))

            ;; The bitset says whether a large number is new, without a look at the table.
            (local.set $bucket (i32.shl (i32.shr_u (local.get $number) (i32.const 5)) (i32.const 2)))
            (if (i32.eqz (i32.and (i32.load (i32.add (global.get $spoken) (local.get $bucket)))
                                  (i32.shl (i32.const 1) (local.get $number))))
              (then
                (local.set $pending (local.get $number))
                (local.set $pendingTurn (local.get $turn))
                (local.set $turn (i32.add (local.get $turn) (i32.const 1)))
                (br $new)))

            ;; A sparse number that was spoken before has its cell in the log, along its bucket's links.
            (if (i32.ge_u (local.get $number) (global.get $sparseFrom))
              (then
                (local.set $link
                  (i32.shl (i32.load (i32.add (global.get $newestInBucket) (local.get $bucket))) (i32.const 5)))
                (loop $older
                  (local.set $entry
                    (i32.add (global.get $log) (i32.shl (i32.shr_u (local.get $link) (i32.const 5)) (i32.const 3))))
                  (local.set $link (i32.load (local.get $entry)))
                  (br_if $older (i32.and (i32.xor (local.get $link) (local.get $number)) (i32.const 31))))
                (local.set $cell (i32.add (local.get $entry) (i32.const 4)))))))

        ;; The exchange: this turn goes in, and the gap since the last one comes out.
        (local.set $before (i32.load (local.get $cell)))
        (i32.store (local.get $cell) (local.get $turn))
        (local.set $number (i32.sub (local.get $turn) (local.get $before)))
        (local.set $turn (i32.add (local.get $turn) (i32.const 1)))
        (br_if $play (local.get $before)))

      ;; A new number brings a zero. Its cell's address is fixed, so the next round starts at once.
      (local.set $number (i32.const 0))
      (local.set $before (i32.load (i32.const 0)))
      (br_if $play (i32.eqz (local.get $before)))
      (br_if $play (i32.ge_u (local.get $turn) (local.get $stop)))
      (i32.store (i32.const 0) (local.get $turn))
      (local.set $number (i32.sub (local.get $turn) (local.get $before)))
      (local.set $turn (i32.add (local.get $turn) (i32.const 1)))
      (br $play))
    (unreachable)))
