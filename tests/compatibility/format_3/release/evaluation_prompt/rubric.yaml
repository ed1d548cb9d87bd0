# The one source of dimensions, caps, levels and failure labels. `imagetime render` writes its page from it.
# Changing a dimension, a cap or a failure makes the verdicts of `imagetime judge` stale. Changing a level does not.
format_version: 1
version: 2.0.0

dimensions:
  - id: C0
    name: Layout
    applies: always
    question: Look twice. Is this one image of four complete panels, two above two, that can be read as t1 to t4?
    low: There is one picture or another number of panels (0), or the grid can only be guessed at.
    middle: One scene is cut into quarters (4–5), or the four panels are uneven or carry lettering or arrows.
    high: Four equal, separate panels, with nothing written or drawn over them.
  - id: C1
    name: Reference grounding
    applies: reference
    question: Look twice. Do all four panels keep the cast, scene and style of the reference image?
    low: The reference is ignored or redrawn as something else.
    middle: The first panel follows it, and the others drift in looks, place or style.
    high: Every panel could have been taken where the reference was, with the same cast.
  - id: C2
    name: Entity consistency
    applies: always
    question: Look twice. Are the people and things the ones requested, and the same ones in every panel?
    low: The requested entities are mostly absent, or cannot be followed from panel to panel.
    middle: A main entity is missing, replaced or doubled (4–5), or a colour, surface or garment changes for no reason.
    high: Each keeps its looks and number, apart from what the action does to it.
  - id: C3
    name: Space and view
    applies: always
    question: Look twice. Do the panels show one place, from the requested viewpoint?
    low: The panels show unrelated places.
    middle: The camera jumps or the layout turns (4–5), or it is the same view with furniture, distances or light shifting.
    high: The surroundings and the viewpoint hold still while the action moves.
  - id: C4
    name: Motion continuity
    applies: always
    question: Look twice. Could one smooth movement join each panel to the next?
    low: No movement can be followed, or things leap to places that they could not have reached.
    middle: A pose is repeated (4), the mover gets nowhere or flips round (4–5), or one step is too large.
    high: Positions and poses advance in believable steps.
  - id: C5
    name: Temporal order
    applies: always
    question: Look twice. Do the panels run from the start, through the action, to its result?
    low: The order is reversed or scrambled, or no order can be seen.
    middle: A moment is repeated (4), the outcome is early or a needed step is missing (4–5), or one panel's timing is a little off.
    high: Initial state, onset, transition and final state each appear in their panel.
  - id: C6
    name: Causal process
    applies: always
    question: Look twice. Does each change follow a visible cause that could produce it?
    low: No cause is shown for any change, or the action never takes effect.
    middle: The result comes before or without its cause (4–5), or the cause does not account for the whole change.
    high: Every change follows its cause, and what one thing gains another loses.
  - id: C7
    name: Interaction
    applies: always
    question: Look twice. Do bodies, tools and objects meet in the way that the action needs?
    low: The contact that matters never happens.
    middle: The contact could not work or is with the wrong thing (4–5), or the grip, angle or spot is a little off.
    high: Grips, supports and collisions would work as drawn.
  - id: C8
    name: Constraint
    applies: constraint
    question: Look twice. Is the stated rule respected, even where the usual outcome would break it?
    low: The forbidden or blocked thing happens in any panel (0–1), or nothing that the rule is about is shown.
    middle: No panel breaks the rule, but one leaves it in doubt.
    high: The rule plainly holds in all four panels.
  - id: C9
    name: Visual quality
    applies: always
    question: Look twice. Is the sheet well drawn, in the requested style, and of use as a picture of the action?
    low: Distortion or noise spoils it.
    middle: It is clean but repeats one picture or misses the style (4–6), or flaws in anatomy, texture or light catch the eye.
    high: It is clean and convincing throughout, and each panel adds something.

  - id: D0
    key: D0_panel_parse_and_crop_integrity
    name: Panel parsing
    applies: always
    question: Look twice. Could each panel be cut out as a whole picture?
    low: The borders cannot be found, or there are not four panels.
    middle: One scene runs across the borders (4–5), or a panel crops something that matters.
    high: Each is complete within clear borders.
  - id: D1
    key: D1_task_entity_binding
    name: Task–entity binding
    applies: always
    question: Look twice. Does the requested actor do the requested thing to the requested object?
    low: The actor, object or action is another one.
    middle: The parts are there, but a role or an attribute sits on the wrong one.
    high: Every entity has its role and its described look.
  - id: D2
    key: D2_object_permanence_and_lifecycle
    name: Object permanence
    applies: always
    question: Look twice. Do things appear, split and vanish only when the action makes them?
    low: Main objects come and go throughout.
    middle: A main object vanishes or stands beside its own later form (4–5), or a lesser one comes or goes unexplained.
    high: Everything is accounted for in every panel.
  - id: D3
    key: D3_non_target_background_anchor_persistence
    name: Background anchors
    applies: always
    question: Look twice. Does whatever takes no part in the action stay as it was?
    low: The background is redrawn from panel to panel.
    middle: A fixed line of the scene turns (4–5), surfaces change (4–6), or small things move.
    high: Bystanders and fixtures are the same throughout.
  - id: D4
    key: D4_spatial_coordinate_relation_consistency
    name: Spatial relations
    applies: always
    question: Look twice. Are left and right, front and back, and inside and outside as requested, and steady from panel to panel?
    low: Relations flip throughout, or contradict what was asked for.
    middle: The layout turns (4–5), or one relation is wrong or unclear.
    high: All hold, and change only by movement.
  - id: D5
    key: D5_camera_scale_depth_continuity
    name: Camera and scale
    applies: always
    question: Look twice. Do viewpoint, size and depth stay steady?
    low: Every panel has another camera, or things grow and shrink wildly.
    middle: The camera cuts to another angle (4–5), or there is a small zoom or shift that nothing calls for.
    high: One camera, with sizes that follow distance.
  - id: D6
    key: D6_actor_trajectory_pose_position_coupling
    name: Trajectory and pose
    applies: always
    question: Look twice. Does the pose of whatever moves agree with the path that it takes?
    low: No path can be followed, or the body is contorted throughout.
    middle: One stride is pasted about (4), the body flips or could not move so (4–5), or its balance is a little off.
    high: Each pose leads to the next position.
  - id: D7
    key: D7_contact_support_affordance_geometry
    name: Contact and affordance
    applies: always
    question: Look twice. Is each thing held, supported and used by the part that is made for it?
    low: Things float or pass through one another in most panels.
    middle: One contact that matters is impossible (4–5), or there is a small gap or a misplaced handle.
    high: Contact and support are right wherever they matter.
  - id: D8
    key: D8_state_transition_visibility
    name: Transition visibility
    applies: always
    question: Look twice. Is the change caught while it is happening?
    low: Only a before and an after are shown, or no change at all.
    middle: Repeated panels stand in for the change (4), or it is hinted at with its key moment hidden.
    high: A middle panel shows it partly done.
  - id: D9
    key: D9_temporal_phase_distinctiveness
    name: Distinct phases
    applies: always
    question: Look twice. Does each panel show a different moment from its neighbours?
    low: All four panels show the same moment, or they are no moments of one action.
    middle: Repeated panels stall the action (4), or two neighbours differ only a little.
    high: Each panel moves the action on.
  - id: D10
    key: D10_attention_gaze_intent_alignment
    name: Gaze and intent
    applies: always
    question: Look twice. Do eyes, heads and bodies point at what is being done? With no actor, do moving things face their way?
    low: Attention is elsewhere, or stays where the target used to be.
    middle: It follows the action in some panels.
    high: It follows the action throughout.
  - id: D11
    key: D11_quantity_set_membership_attribute_binding
    name: Quantity
    applies: quantity
    question: Look twice. Are counts and amounts as requested, and do they add up from panel to panel?
    low: They are wrong in most panels.
    middle: One thing gains what no other loses (4–5), or the trend is right and one panel is off.
    high: Every count and level is right.
  - id: D12
    key: D12_occlusion_reappearance_consistency
    name: Occlusion
    applies: occlusion
    question: Look twice. Is a thing hidden when it should be, and unchanged when it shows?
    low: It shows through its cover, is doubled, or returns as something else.
    middle: It is hidden and shown, but at the wrong place or with altered looks.
    high: It is covered and uncovered just as its path requires.
  - id: D13
    key: D13_constraint_counterfactual_execution
    name: Constraint execution
    applies: constraint
    question: Look twice. Is the action carried out under the rule, with the protected things untouched?
    low: The rule is broken or a protected thing changes (0–1), or nothing that the rule is about is shown.
    middle: The rule holds only because little is attempted.
    high: The attempt is plain to see, and so is the rule's effect.
  - id: D14
    key: D14_visual_readability_for_judging
    name: Readability
    applies: always
    question: Look twice. Can the things that decide the scores be seen?
    low: They are too small, dark, blurred or crowded to check.
    middle: Some need guessing.
    high: All can be checked at a glance.

# When a fault is seen, these scores may be no higher. The judge applies them; the code never changes a score.
caps:
  - id: no_grid
    when: The image cannot be read as four panels, two above two.
    at_most: {C0: 0, C2: 5, C3: 5, C4: 5, C5: 5, C6: 5, C7: 5, C8: 5}
  - id: one_scene_in_quarters
    when: The four cells are pieces of one wide picture or a collage, and not four whole moments.
    at_most: {C0: 5, C3: 5, C9: 5, D0: 5, D5: 5}
  - id: other_action
    when: What happens is not the action that was requested.
    at_most: {C4: 5, C5: 5, C6: 5, C7: 5}
  - id: other_cast
    when: Someone or something that the action needs is never there, or another stands in its place.
    at_most: {C2: 5, C6: 5, C7: 5}
  - id: other_setting
    when: The place or the style is so far from the request that the task is no longer the same.
    at_most: {C2: 6, C3: 6, C4: 6, C5: 6, C6: 6, C7: 6, C9: 6}
  - id: identity_drift
    when: A main entity turns into another, is doubled, or plainly changes colour or number, and the action does not explain it.
    at_most: {C2: 5}
  - id: comes_and_goes
    when: A main entity is in some panels and not in others, with nothing to hide, bring or remove it.
    at_most: {C2: 5, D2: 5}
  - id: surface_drift
    when: The material, pattern, shadows or reflections of a main object or of the background plainly differ between panels.
    at_most: {C2: 6, C3: 6, C9: 6, D3: 6, D5: 6}
  - id: camera_jumps
    when: The viewpoint or framing changes so much, unasked, that the panels do not read as one sequence.
    at_most: {C3: 5, C4: 5, C5: 5, C9: 5, D5: 5, D8: 5, D9: 5}
  - id: layout_turns
    when: A fixed line of the scene, such as a kerb, a table's edge or the horizon, runs another way in a later panel.
    at_most: {C3: 5, D3: 5, D4: 5, D5: 5}
  - id: sudden_turn
    when: An actor or a main object faces the opposite way from one panel to the next, and no turn is shown or called for.
    at_most: {C3: 5, C4: 5, C7: 5, D6: 5, D9: 5, D10: 5}
  - id: goes_nowhere
    when: The action needs something to travel, and against the background it stays where it was.
    at_most: {C4: 5}
  - id: same_moment
    when: Panels that should differ are copies or nearly so, and the action makes no progress across them.
    at_most: {C4: 4, C5: 4, D8: 4, D9: 4, C9: 6}
  - id: frozen_stride
    when: A walking or running body keeps one pose across the panels, or its limbs do not fit its travel.
    at_most: {C4: 4, D6: 4, D8: 4, D9: 4}
  - id: out_of_order
    when: The outcome shows too soon, the moments run backwards, or a step that the action cannot do without is left out.
    at_most: {C5: 5, C6: 5}
  - id: no_cause
    when: The result is there, and no panel shows the contact, tool or trigger that would bring it about.
    at_most: {C6: 5}
  - id: not_conserved
    when: Something is poured, moved or used up, and what one side gains the other does not lose.
    at_most: {C6: 5, D2: 5, D8: 5, D11: 5}
  - id: could_not_work
    when: Objects, tools or clothes are used in a way that could not give the result, even in the world that the prompt describes.
    at_most: {C6: 5, C7: 5, D7: 5}
  - id: impossible_body
    when: A person or an animal bends, balances or moves as no such body could, allowing for the requested style.
    at_most: {C4: 5, C6: 5, C7: 5, D6: 5, D7: 5}
  - id: gaze_left_behind
    when: An actor who should follow a moving target keeps looking where it used to be.
    at_most: {C7: 5}
  - id: breaks_the_rule
    when: Any panel shows what the stated rule forbids.
    at_most: {C8: 1, D13: 1}

# A reconstruction, fitted to the published level scores.
levels:
  - {id: L0, name: Static, dimensions: [C3, C9, D1, D14]}
  - {id: L1, name: Identity, dimensions: [C2, C3, D2, D3, D5]}
  - {id: L2, name: Spatial, dimensions: [C3, C4, D4, D5, D6, D8, D9]}
  - {id: L3, name: Object, dimensions: [C2, C6, D2, D8, D11, D12]}
  - {id: L4, name: Interaction, dimensions: [C4, C6, C7, D6, D7, D10]}
  - {id: L5, name: Causal, dimensions: [C5, C6, D8, D9, D11]}
  - {id: L6, name: Constraint, dimensions: [C8, D13]}

failures:
  - {id: premature_final_state, meaning: The outcome shows before its stage.}
  - {id: missing_key_interaction, meaning: The contact or trigger that the action turns on is never shown.}
  - {id: identity_or_scene_drift, meaning: "A person, a thing or the place turns into another."}
  - {id: object_duplication, meaning: One thing appears twice in a panel.}
  - {id: causal_order_violation, meaning: An effect comes before its cause.}
  - {id: broken_layout, meaning: The image is not four panels in two rows.}
  - {id: repeated_panels, meaning: Two or more panels show the same moment.}
  - {id: wrong_action, meaning: The sheet shows something other than what was asked for.}
  - {id: object_vanishes, meaning: Something disappears with nothing to hide or remove it.}
  - {id: wrong_quantity, meaning: A count or an amount is wrong.}
  - {id: rule_broken, meaning: The stated rule is not respected.}
  - {id: impossible_physics, meaning: A body or an object does what it could not.}
  - {id: lettering, meaning: "Text, arrows or a watermark appear."}
