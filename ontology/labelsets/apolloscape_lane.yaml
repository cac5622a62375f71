format: 1
name: apolloscape_lane
title: ApolloScape, lane markings
credit: Huang et al. (Baidu)
note: "A name abbreviates shape, colour and use: s_w_d is solid, white, dividing."
labels:
  void: {id: 0, eval_id: 0, scoring: void, colour: [0, 0, 0], aliases: [background]}
  s_w_d:
    kinds: [road_marking]
    finer: [solid_line]
    id: 200
    eval_id: 1
    colour: [70, 130, 180]
    why: A line that divides lanes.
  s_y_d:
    kinds: [road_marking]
    finer: [yellow_solid_lane_line, yellow_edge_line]
    id: 204
    eval_id: 2
    colour: [220, 20, 60]
    why: A line that divides lanes.
  ds_w_dn:
    kinds: [road_marking]
    finer: [double_solid_line]
    id: 213
    eval_id: 3
    scoring: dropped
    colour: [128, 0, 128]
    why: A line that divides lanes.
  ds_y_dn:
    kinds: [road_marking]
    finer: [yellow_double_solid_line]
    id: 209
    eval_id: 4
    colour: [255, 0, 0]
    why: A line that divides lanes.
  sb_w_do:
    kinds: [road_marking]
    finer: [one_sided_line]
    id: 206
    eval_id: 5
    scoring: dropped
    colour: [0, 0, 60]
    why: A line that divides lanes.
  sb_y_do:
    kinds: [road_marking]
    finer: [yellow_one_sided_line_solid_side, yellow_one_sided_line_broken_side]
    id: 207
    eval_id: 6
    scoring: dropped
    colour: [0, 60, 100]
    why: A line that divides lanes.
  b_w_g:
    kinds: [road_marking]
    finer: [broken_line]
    id: 201
    eval_id: 7
    colour: [0, 0, 142]
    why: A line that guides along a lane.
  b_y_g:
    kinds: [road_marking]
    finer: [yellow_broken_line]
    id: 203
    eval_id: 8
    colour: [119, 11, 32]
    why: A line that guides along a lane.
  db_w_g:
    kinds: [road_marking]
    finer: [broken_line]
    id: 211
    eval_id: 9
    scoring: dropped
    colour: [244, 35, 232]
    why: A line that guides along a lane.
  db_y_g:
    kinds: [road_marking]
    finer: [yellow_broken_line]
    id: 208
    eval_id: 10
    scoring: dropped
    colour: [0, 0, 160]
    why: A line that guides along a lane.
  db_w_s:
    kinds: [road_marking]
    finer: [waiting_line]
    id: 216
    eval_id: 11
    scoring: dropped
    colour: [153, 153, 153]
    why: A line to stop at.
  s_w_s:
    kinds: [road_marking]
    finer: [stop_line]
    id: 217
    eval_id: 12
    colour: [220, 220, 0]
    why: A line to stop at.
  ds_w_s:
    kinds: [road_marking]
    finer: [stop_line]
    id: 215
    eval_id: 13
    scoring: dropped
    colour: [250, 170, 30]
    why: A line to stop at.
  s_w_c:
    kinds: [road_marking]
    finer: [hatched_area]
    id: 218
    eval_id: 14
    scoring: dropped
    colour: [102, 102, 156]
    why: A hatched area.
  s_y_c:
    kinds: [road_marking]
    finer: [yellow_hatched_area]
    id: 219
    eval_id: 15
    scoring: dropped
    colour: [128, 0, 0]
    why: A hatched area.
  s_w_p:
    kinds: [road_marking]
    finer: [parking_space_marking]
    id: 210
    eval_id: 16
    colour: [128, 64, 128]
    why: The outline of a parking space.
  s_n_p:
    kinds: [road_marking]
    finer: [parking_space_marking]
    id: 232
    eval_id: 17
    scoring: dropped
    colour: [238, 232, 170]
    why: The outline of a parking space.
  c_wy_z:
    kinds: [pedestrian_crossing]
    finer: [pedestrian_crossing, zebra_marking]
    id: 214
    eval_id: 18
    colour: [190, 153, 153]
    why: The stripes of a zebra crossing.
  a_w_u:
    kinds: [road_marking]
    finer: [arrow_marking]
    id: 202
    eval_id: 19
    scoring: dropped
    colour: [0, 0, 230]
    why: An arrow.
  a_w_t:
    kinds: [road_marking]
    finer: [straight_arrow_marking]
    id: 220
    eval_id: 20
    colour: [128, 128, 0]
    why: An arrow.
  a_w_tl:
    kinds: [road_marking]
    finer: [straight_or_left_arrow_marking]
    id: 221
    eval_id: 21
    colour: [128, 78, 160]
    why: An arrow.
  a_w_tr:
    kinds: [road_marking]
    finer: [straight_or_right_arrow_marking]
    id: 222
    eval_id: 22
    colour: [150, 100, 100]
    why: An arrow.
  a_w_tlr:
    kinds: [road_marking]
    finer: [arrow_marking]
    id: 231
    eval_id: 23
    scoring: dropped
    colour: [255, 165, 0]
    why: An arrow.
  a_w_l:
    kinds: [road_marking]
    finer: [left_arrow_marking]
    id: 224
    eval_id: 24
    colour: [180, 165, 180]
    why: An arrow.
  a_w_r:
    kinds: [road_marking]
    finer: [right_arrow_marking]
    id: 225
    eval_id: 25
    colour: [107, 142, 35]
    why: An arrow.
  a_w_lr:
    kinds: [road_marking]
    finer: [left_or_right_arrow_marking]
    id: 226
    eval_id: 26
    colour: [201, 255, 229]
    why: An arrow.
  a_n_lu:
    kinds: [road_marking]
    finer: [arrow_marking]
    id: 230
    eval_id: 27
    scoring: dropped
    colour: [0, 191, 255]
    why: An arrow.
  a_w_tu:
    kinds: [road_marking]
    finer: [arrow_marking]
    id: 228
    eval_id: 28
    scoring: dropped
    colour: [51, 255, 51]
    why: An arrow.
  a_w_m:
    kinds: [road_marking]
    finer: [advance_arrow_marking]
    id: 229
    eval_id: 29
    scoring: dropped
    colour: [250, 128, 114]
    why: An arrow.
  a_y_t:
    kinds: [road_marking]
    finer: [yellow_straight_arrow_marking]
    id: 233
    eval_id: 30
    scoring: dropped
    colour: [127, 255, 0]
    why: An arrow.
  b_n_sr:
    kinds: [speed_bump]
    id: 205
    eval_id: 31
    colour: [255, 128, 0]
    why: The makers group it under speed reduction.
    unchecked: true
  d_wy_za:
    kinds: [road_marking]
    id: 212
    eval_id: 32
    scoring: dropped
    colour: [0, 255, 255]
    why: A marking that calls for attention.
  r_wy_np:
    kinds: [road_marking]
    finer: [no_stopping_marking]
    id: 227
    eval_id: 33
    colour: [178, 132, 190]
    why: A marking that forbids parking.
  vom_wy_n:
    kinds: [road_marking]
    id: 223
    eval_id: 34
    scoring: dropped
    colour: [128, 128, 64]
    why: Some other marking.
  om_n_n:
    kinds: [road_marking]
    id: 250
    eval_id: 35
    colour: [102, 0, 204]
    why: Some other marking.
  noise: {id: 249, eval_id: 255, scoring: void, colour: [0, 153, 153]}
  ignored: {id: 255, eval_id: 255, scoring: void, colour: [255, 255, 255]}
