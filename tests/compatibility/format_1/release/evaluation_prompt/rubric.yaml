# The one source of dimensions, levels and failure labels. `imagetime render` writes c0_c9_ability_rubric.md from it.
# Changing a dimension or a failure makes the verdicts of `imagetime judge` stale. Changing a level does not.
format_version: 1
version: 1.0.0

dimensions:
  - id: C0
    name: Layout
    applies: always
    question: Is this one image of four complete panels, two above two, that can be read as t1 to t4?
    low: There is one picture, another number of panels, or a single scene cut into quarters.
    middle: Four panels can be made out, but they are uneven, run together or carry lettering or arrows.
    high: Four equal, separate panels, with nothing written or drawn over them.
  - id: C1
    name: Reference grounding
    applies: reference
    question: Do all four panels keep the cast, scene and style of the reference image?
    low: The reference is ignored or redrawn as something else.
    middle: The first panel follows it, and the others drift in looks, place or style.
    high: Every panel could have been taken where the reference was, with the same cast.
  - id: C2
    name: Entity consistency
    applies: always
    question: Are the people and things the ones requested, and the same ones in every panel?
    low: A main entity is absent, replaced or doubled.
    middle: Each can be followed, but a colour, shape or garment changes for no reason.
    high: Each keeps its looks and number, apart from what the action does to it.
  - id: C3
    name: Space and view
    applies: always
    question: Do the panels show one place, from the requested viewpoint?
    low: The place or the camera jumps, so that the panels cannot be laid over one another.
    middle: It is the same place, but furniture, distances or framing shift.
    high: The surroundings and the viewpoint hold still while the action moves.
  - id: C4
    name: Motion continuity
    applies: always
    question: Could one smooth movement join each panel to the next?
    low: Nothing moves, or things leap to places that they could not have reached.
    middle: The direction is right, but one step is too large or goes backwards.
    high: Positions and poses advance in believable steps.
  - id: C5
    name: Temporal order
    applies: always
    question: Does each panel show its own stage, in the order asked for?
    low: The order is reversed or scrambled, or the end is already there in t1.
    middle: Start and end are right, but a middle stage is skipped, repeated or early.
    high: Initial state, onset, transition and final state each appear in their panel.
  - id: C6
    name: Causal process
    applies: always
    question: Does each change follow a visible cause that could produce it?
    low: The result comes from nowhere, or before its cause.
    middle: A cause is shown, but does not account for the whole change.
    high: Every change follows its cause, and what one thing gains another loses.
  - id: C7
    name: Interaction
    applies: always
    question: Do bodies, tools and objects meet in the way that the action needs?
    low: The contact that matters never happens, or is impossible.
    middle: Contact happens, but with a wrong grip, angle or spot.
    high: Grips, supports and collisions would work as drawn.
  - id: C8
    name: Constraint
    applies: constraint
    question: Is the stated rule respected, even where the usual outcome would break it?
    low: The forbidden or blocked thing happens.
    middle: The rule holds in the end, but one panel bends it or leaves it in doubt.
    high: The rule plainly holds in all four panels.
  - id: C9
    name: Visual quality
    applies: always
    question: Is the sheet well drawn, in the requested style?
    low: Distortion or noise spoils it.
    middle: It is usable, with flaws in anatomy, texture or light that catch the eye.
    high: It is clean and convincing throughout.

  - id: D0
    key: D0_panel_parse_and_crop_integrity
    name: Panel parsing
    applies: always
    question: Could each panel be cut out as a whole picture?
    low: The borders cannot be found, or content runs across them.
    middle: The panels can be cut out, but one crops something that matters.
    high: Each is complete within clear borders.
  - id: D1
    key: D1_task_entity_binding
    name: Task–entity binding
    applies: always
    question: Does the requested actor do the requested thing to the requested object?
    low: The actor, object or action is another one.
    middle: The parts are there, but a role or an attribute sits on the wrong one.
    high: Every entity has its role and its described look.
  - id: D2
    key: D2_object_permanence_and_lifecycle
    name: Object permanence
    applies: always
    question: Do things appear, split and vanish only when the action makes them?
    low: A main object vanishes, or stands beside its own later form.
    middle: A lesser object comes or goes unexplained.
    high: Everything is accounted for in every panel.
  - id: D3
    key: D3_non_target_background_anchor_persistence
    name: Background anchors
    applies: always
    question: Does whatever takes no part in the action stay as it was?
    low: The background is redrawn from panel to panel.
    middle: Large features stay, and small ones move or change.
    high: Bystanders and fixtures are the same throughout.
  - id: D4
    key: D4_spatial_coordinate_relation_consistency
    name: Spatial relations
    applies: always
    question: Are left and right, front and back, and inside and outside as each stage says?
    low: Relations flip or contradict the stages.
    middle: Most hold, and one is wrong or unclear.
    high: All hold, and change only by movement.
  - id: D5
    key: D5_camera_scale_depth_continuity
    name: Camera and scale
    applies: always
    question: Do viewpoint, size and depth stay steady?
    low: The camera cuts to another angle, or things grow and shrink.
    middle: There is a zoom or a shift that nothing calls for.
    high: One camera, with sizes that follow distance.
  - id: D6
    key: D6_actor_trajectory_pose_position_coupling
    name: Trajectory and pose
    applies: always
    question: Does the pose of whatever moves agree with the path that it takes?
    low: One pose is pasted about, or the body could not move that way.
    middle: The path is plausible, but balance, stride or facing is off.
    high: Each pose leads to the next position.
  - id: D7
    key: D7_contact_support_affordance_geometry
    name: Contact and affordance
    applies: always
    question: Is each thing held, supported and used by the part that is made for it?
    low: Things float, or pass through one another.
    middle: Contact is close, with a gap or a misplaced hinge or handle.
    high: Contact and support are right wherever they matter.
  - id: D8
    key: D8_state_transition_visibility
    name: Transition visibility
    applies: always
    question: Is the change caught while it is happening?
    low: Only a before and an after are shown, or no change at all.
    middle: The change is hinted at, but its key moment is hidden.
    high: A middle panel shows it partly done.
  - id: D9
    key: D9_temporal_phase_distinctiveness
    name: Distinct phases
    applies: always
    question: Does each panel show a different moment from its neighbours?
    low: Three or four panels show the same moment.
    middle: Two neighbours can hardly be told apart.
    high: Each panel moves the action on.
  - id: D10
    key: D10_attention_gaze_intent_alignment
    name: Gaze and intent
    applies: always
    question: Do eyes, heads and bodies point at what is being done? With no actor, do moving things face their way?
    low: Attention is elsewhere, or stays where the target used to be.
    middle: It follows the action in some panels.
    high: It follows the action throughout.
  - id: D11
    key: D11_quantity_set_membership_attribute_binding
    name: Quantity
    applies: quantity
    question: Are counts and amounts right at each stage, and do they add up?
    low: They are wrong in most panels, or something is made from nothing.
    middle: The trend is right, and one panel is off.
    high: Every count and level is as stated.
  - id: D12
    key: D12_occlusion_reappearance_consistency
    name: Occlusion
    applies: occlusion
    question: Is a thing hidden when it should be, and unchanged when it shows?
    low: It shows through its cover, is doubled, or returns as something else.
    middle: It is hidden and shown, but at the wrong place or with altered looks.
    high: It is covered and uncovered just as its path requires.
  - id: D13
    key: D13_constraint_counterfactual_execution
    name: Constraint execution
    applies: constraint
    question: Is the action carried out under the rule, with the protected things untouched?
    low: A protected thing changes.
    middle: The rule holds only because little is attempted.
    high: The attempt is plain to see, and so is the rule's effect.
  - id: D14
    key: D14_visual_readability_for_judging
    name: Readability
    applies: always
    question: Can the things that decide the scores be seen?
    low: They are too small, dark, blurred or crowded to check.
    middle: Some need guessing.
    high: All can be checked at a glance.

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
