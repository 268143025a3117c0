;; The loop of `tuned.ts`, with the log of `sparse-log.ts`. The table of turns starts at address 0.
(module
  (import "layout" "memory" (memory 1))
  (import "layout" "rareFrom" (global $rareFrom i32))
  (import "layout" "sparseFrom" (global $sparseFrom i32))
  (import "layout" "spoken" (global $spoken i32))
  (import "layout" "newestInBucket" (global $newestInBucket i32))
  (import "layout" "log" (global $log i32))
  (global $logged (mut i32) (i32.const 0))

  (func (export "play") (param $number i32) (param $turn i32) (param $stop i32) (result i32)
    (local $cell i32)   ;; the address of the number's latest turn
    (local $before i32) ;; that turn
    (local $bucket i32) ;; the offset of the number's word, in the bitset and in $newestInBucket
    (local $word i32)
    (local $entry i32)

    (loop $nextTurn
      (block $done
        (block $new
          (local.set $cell (i32.shl (local.get $number) (i32.const 2)))

          ;; A large number asks the bitset first, and may have its cell in the log.
          (if (i32.ge_u (local.get $number) (global.get $rareFrom))
            (then
              (local.set $bucket (i32.shl (i32.shr_u (local.get $number) (i32.const 5)) (i32.const 2)))
              (local.set $word (i32.load (i32.add (global.get $spoken) (local.get $bucket))))

              ;; New: mark it, and store its turn without reading the cell. Shifts count modulo 32.
              (if (i32.eqz (i32.and (local.get $word) (i32.shl (i32.const 1) (local.get $number))))
                (then
                  (i32.store (i32.add (global.get $spoken) (local.get $bucket))
                    (i32.or (local.get $word) (i32.shl (i32.const 1) (local.get $number))))
                  (if (i32.ge_u (local.get $number) (global.get $sparseFrom))
                    (then
                      (local.set $bucket (i32.add (global.get $newestInBucket) (local.get $bucket)))
                      (local.set $entry (i32.add (global.get $log) (i32.shl (global.get $logged) (i32.const 3))))
                      (i32.store (local.get $entry)
                        (i32.or (i32.shl (i32.load (local.get $bucket)) (i32.const 5))
                                (i32.and (local.get $number) (i32.const 31))))
                      (i32.store (local.get $bucket) (global.get $logged))
                      (global.set $logged (i32.add (global.get $logged) (i32.const 1)))
                      (local.set $cell (i32.add (local.get $entry) (i32.const 4)))))
                  (i32.store (local.get $cell) (local.get $turn))
                  (br $new)))

              ;; Spoken before, and sparse: follow the bucket's links to its entry.
              (if (i32.ge_u (local.get $number) (global.get $sparseFrom))
                (then
                  (local.set $word
                    (i32.shl (i32.load (i32.add (global.get $newestInBucket) (local.get $bucket))) (i32.const 5)))
                  (loop $older
                    (local.set $entry
                      (i32.add (global.get $log) (i32.shl (i32.shr_u (local.get $word) (i32.const 5)) (i32.const 3))))
                    (local.set $word (i32.load (local.get $entry)))
                    (br_if $older (i32.and (i32.xor (local.get $word) (local.get $number)) (i32.const 31))))
                  (local.set $cell (i32.add (local.get $entry) (i32.const 4)))))))

          ;; The exchange: this turn goes in, and the gap since the last one comes out.
          (local.set $before (i32.load (local.get $cell)))
          (i32.store (local.get $cell) (local.get $turn))
          (br_if $new (i32.eqz (local.get $before)))
          (local.set $number (i32.sub (local.get $turn) (local.get $before)))
          (br $done))
        (local.set $number (i32.const 0)))

      (local.set $turn (i32.add (local.get $turn) (i32.const 1)))
      (br_if $nextTurn (i32.lt_u (local.get $turn) (local.get $stop))))
    (local.get $number)))
