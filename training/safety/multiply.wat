;; The classifier's one hot loop: output[row][unit] = input[row] . weights[unit], for 16-bit inputs, 8-bit weights and
;; 32-bit sums. `rows` is a multiple of 4, so that each load of weights serves four rows; `inputs` is a multiple of 8.
(module
  (import "host" "memory" (memory 1))

  (func $store_sum (param $address i32) (param $lanes v128)
    (i32.store (local.get $address)
      (i32.add
        (i32.add (i32x4.extract_lane 0 (local.get $lanes)) (i32x4.extract_lane 1 (local.get $lanes)))
        (i32.add (i32x4.extract_lane 2 (local.get $lanes)) (i32x4.extract_lane 3 (local.get $lanes))))))

  ;; Four rows against one unit's weights.
  (func $four_sums (param $x i32) (param $w i32) (param $out i32) (param $inputs i32) (param $out_stride i32)
    (local $end i32) (local $row1 i32) (local $row2 i32) (local $row3 i32)
    (local $eight v128) (local $a v128) (local $b v128) (local $c v128) (local $d v128)
    (local.set $end (i32.add (local.get $w) (local.get $inputs)))
    (local.set $row1 (i32.mul (local.get $inputs) (i32.const 2)))
    (local.set $row2 (i32.mul (local.get $inputs) (i32.const 4)))
    (local.set $row3 (i32.mul (local.get $inputs) (i32.const 6)))
    (loop $next
      (local.set $eight (v128.load8x8_s (local.get $w)))
      (local.set $a (i32x4.add (local.get $a)
        (i32x4.dot_i16x8_s (local.get $eight) (v128.load (local.get $x)))))
      (local.set $b (i32x4.add (local.get $b)
        (i32x4.dot_i16x8_s (local.get $eight) (v128.load (i32.add (local.get $x) (local.get $row1))))))
      (local.set $c (i32x4.add (local.get $c)
        (i32x4.dot_i16x8_s (local.get $eight) (v128.load (i32.add (local.get $x) (local.get $row2))))))
      (local.set $d (i32x4.add (local.get $d)
        (i32x4.dot_i16x8_s (local.get $eight) (v128.load (i32.add (local.get $x) (local.get $row3))))))
      (local.set $x (i32.add (local.get $x) (i32.const 16)))
      (br_if $next (i32.lt_u (local.tee $w (i32.add (local.get $w) (i32.const 8))) (local.get $end))))
    (call $store_sum (local.get $out) (local.get $a))
    (call $store_sum (local.tee $out (i32.add (local.get $out) (local.get $out_stride))) (local.get $b))
    (call $store_sum (local.tee $out (i32.add (local.get $out) (local.get $out_stride))) (local.get $c))
    (call $store_sum (i32.add (local.get $out) (local.get $out_stride)) (local.get $d)))

  (func (export "multiply")
    (param $input i32) (param $weights i32) (param $output i32) (param $rows i32) (param $inputs i32) (param $outputs i32)
    (local $row i32) (local $unit i32)
    (loop $next_rows
      (local.set $unit (i32.const 0))
      (loop $next_unit
        (call $four_sums
          (i32.add (local.get $input) (i32.mul (i32.mul (local.get $row) (local.get $inputs)) (i32.const 2)))
          (i32.add (local.get $weights) (i32.mul (local.get $unit) (local.get $inputs)))
          (i32.add (local.get $output)
            (i32.mul (i32.add (i32.mul (local.get $row) (local.get $outputs)) (local.get $unit)) (i32.const 4)))
          (local.get $inputs)
          (i32.mul (local.get $outputs) (i32.const 4)))
        (br_if $next_unit (i32.lt_u (local.tee $unit (i32.add (local.get $unit) (i32.const 1))) (local.get $outputs))))
      (br_if $next_rows (i32.lt_u (local.tee $row (i32.add (local.get $row) (i32.const 4))) (local.get $rows))))))
