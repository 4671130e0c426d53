### Traduction écrite par un modèle.

## action_cards.fronde

# source: tax
Action-tax = taxer

# source: build
Action-build = construire

# source: repair
Action-repair = réparer

# source: move
Action-move = déplacer

# source: influence
Action-influence = influencer

# source: secure
Action-secure = sécuriser

# source: battle
Action-battle = combattre

# source: suit[s]
suit-phrase = couleur[s]
    .gender = f

# source: actions
suit-actions-label = actions

# source: Administration
administration-name = Administration

# source: Aggression
aggression-name = Agression

# source: Construction
construction-name = Construction

# source: Mobilization
mobilization-name = Mobilisation

# source: action card[s]
action_card-phrase = carte[s] Action
    .gender = f

# source: Used only with 4 players. It declares no ambition.
action_card-text = Ne sert qu'à 4 joueurs. Elle ne déclare aucune ambition.

# source: Used only with 4 players. When it leads, it may declare any ambition.
action_card-text-2 = Ne sert qu'à 4 joueurs. Quand elle mène, elle peut déclarer n'importe quelle ambition.

# source: When it leads, it may declare { $self_ambitions }.
action_card-text-3 = Quand elle mène, elle peut déclarer l'ambition { $self_ambitions }.

# source: actions when it leads or surpasses
action_card-pips-label = actions quand elle mène ou surpasse

# source: { $p } draws the bottom card of the action discard.
draw_from_bottom = { $p } pioche la carte du dessous de la défausse des cartes Action.

# source: It is { $c }.
draw_from_bottom-2 = Il s'agit de { $c }.

# source: Administration 1
administration_1-name = Administration 1

# source: Administration 2
administration_2-name = Administration 2

# source: Administration 3
administration_3-name = Administration 3

# source: Administration 4
administration_4-name = Administration 4

# source: Administration 5
administration_5-name = Administration 5

# source: Administration 6
administration_6-name = Administration 6

# source: Administration 7
administration_7-name = Administration 7

# source: Aggression 1
aggression_1-name = Agression 1

# source: Aggression 2
aggression_2-name = Agression 2

# source: Aggression 3
aggression_3-name = Agression 3

# source: Aggression 4
aggression_4-name = Agression 4

# source: Aggression 5
aggression_5-name = Agression 5

# source: Aggression 6
aggression_6-name = Agression 6

# source: Aggression 7
aggression_7-name = Agression 7

# source: Construction 1
construction_1-name = Construction 1

# source: Construction 2
construction_2-name = Construction 2

# source: Construction 3
construction_3-name = Construction 3

# source: Construction 4
construction_4-name = Construction 4

# source: Construction 5
construction_5-name = Construction 5

# source: Construction 6
construction_6-name = Construction 6

# source: Construction 7
construction_7-name = Construction 7

# source: Mobilization 1
mobilization_1-name = Mobilisation 1

# source: Mobilization 2
mobilization_2-name = Mobilisation 2

# source: Mobilization 3
mobilization_3-name = Mobilisation 3

# source: Mobilization 4
mobilization_4-name = Mobilisation 4

# source: Mobilization 5
mobilization_5-name = Mobilisation 5

# source: Mobilization 6
mobilization_6-name = Mobilisation 6

# source: Mobilization 7
mobilization_7-name = Mobilisation 7

## battle.fronde

# source: Battle { $q } at { $s }: your { $fleet_text_s_fresh_p_s_damaged_p } against { $forces_text_q_s }
battle_text = Combattre { $q } sur { $s } : { $fleet_text_s_fresh_p_s_damaged_p } contre { $forces_text_q_s }

# source: { $p } attacks { $rival } at { $s }.
battle = { $p } attaque { $rival } sur { $s }.

# source: { $rival } intercepts.
battle-2 = { $rival } intercepte.

# source: Hits to assign to { $owner }'s { $fleet_text_s_fresh_owner_s_damaged_owner }: { $left }.
hit_ships = { $owner } a { $fleet_text_s_fresh_owner_s_damaged_owner }. Touches à lui infliger : { $left }.

# source: Damage a fresh ship
hit_ships-2 = Endommager un vaisseau intact

# source: A ship of { $owner } is damaged.
hit_ships-3 = Un vaisseau de { $owner } est endommagé.

# source: Destroy a damaged ship
hit_ships-4 = Détruire un vaisseau endommagé

# source: A ship of { $owner } is destroyed, and is { $taker }'s Trophy.
hit_ships-5 = Un vaisseau de { $owner } est détruit et devient un Trophée de { $taker }.

# source: Hits to assign to { $owner }'s buildings: { $hits_done }.
hit_buildings = Touches à répartir sur les bâtiments de { $owner } : { $hits_done }.

# source: Destroy the { $target_text_b }
hit_text =
    Détruire { $target_text_b-gender ->
        [f] la
       *[m] le
    } { $target_text_b }

# source: Damage the { $target_text_b }
hit_text-2 =
    Endommager { $target_text_b-gender ->
        [f] la
       *[m] le
    } { $target_text_b }

# source: A { $b_piece } of { $b_owner } is destroyed, and is { $p }'s Trophy.
hit_building =
    Un { $b_piece } de { $b_owner } est { $b_piece-gender ->
        [f] détruite
       *[m] détruit
    } et devient un Trophée de { $p }.

# source: A { $b_piece } of { $b_owner } is damaged.
hit_building-2 =
    Un { $b_piece } de { $b_owner } est { $b_piece-gender ->
        [f] endommagée
       *[m] endommagé
    }.

## build.fronde

# source: Build a { $what } at { $s }{ $build_note_p_what_s }
build = Construire un { $what } sur { $s }{ $build_note_p_what_s }

# source: Build a ship at { $b_system }{ $build_note_p_ship_b_system }
build_ship = Construire un vaisseau sur { $b_system }{ $build_note_p_ship_b_system }

# source: Repair a ship at { $s }
repair_ship = Réparer un vaisseau sur { $s }

# source: Repair your { $target_text_b } at { $b_system }
repair = Réparer votre { $target_text_b } sur { $b_system }

# source: { $p } repairs a { $b_piece } at { $b_system }.
repair-2 = { $p } répare un { $b_piece } sur { $b_system }.

# source: (you have none left)
build_note = (il ne vous en reste plus)

# source: (damaged)
build_note-2 = (la pièce arrivera endommagée)

# source: { $p } builds a { $building_text_b } at { $s }.
build_building = { $p } construit un { $building_text_b } sur { $s }.

# source: { $p } has no { $what } left to build.
build_building-2 = { $p } n'a plus de { $what } à construire.

# source: { $p } has no ship left to build.
build_ship-2 = { $p } n'a plus de vaisseau à construire.

# source: { $p } builds a damaged ship at { $s }.
build_ship-3 = { $p } construit un vaisseau endommagé sur { $s }.

# source: { $p } builds a ship at { $s }.
build_ship-4 = { $p } construit un vaisseau sur { $s }.

# source: { $p } repairs a ship at { $s }.
repair_ship-2 = { $p } répare un vaisseau sur { $s }.

## influence.fronde

# source: Influence { $c } [{ $agents_text_c }]
influence = Influencer « { $c } » [{ $agents_text_c }]

# source: Secure { $c } [{ $agents_text_c }]
secure = Sécuriser « { $c } » [{ $agents_text_c }]

# source: { $p } puts an agent on { $c }.
influence-2 = { $p } place un agent sur « { $c } ».

# source: { $p } secures { $c }.
secure-2 = { $p } sécurise « { $c } ».

## move.fronde

# source: , by Catapult
move_text = , par Catapulte

# source: Move from { $s }: { $fleet_text_s_fresh_p_s_damaged_p }{ $catapult }
move_text-2 = Déplacer depuis { $s } : { $fleet_text_s_fresh_p_s_damaged_p }{ $catapult }

# source: Move from { $origin } to where?
move_group = Où aller depuis { $origin } ?

# source: The Catapult may carry some of these ships on from { $group_at }.
move_group-2 = Depuis { $group_at }, la Catapulte peut emmener plus loin une partie de ces vaisseaux.

# source: On to { $system_text_s }
move_group-3 = Poursuivre vers { $system_text_s }

# source: Leave them all here
move_group-4 = Les laisser tous ici

# source: How many fresh ships go to { $to }?
send_group = Combien de vaisseaux intacts partent vers { $to } ?

# source: { $n } fresh
send_group-2 =
    { $n } { $n ->
        [one] intact
       *[other] intacts
    }

# source: None
send_group-3 = Aucun

# source: How many damaged ships go to { $to }?
send_group-4 = Combien de vaisseaux endommagés partent vers { $to } ?

# source: { $n } damaged
send_group-5 =
    { $n } { $n ->
        [one] endommagé
       *[other] endommagés
    }

# source: None
send_group-6 = Aucun

# source: { $p } moves { $fleet_text_group_fresh_group_damaged } from { $from } to { $to }.
send_group-7 = { $p } déplace { $fleet_text_group_fresh_group_damaged } de { $from } vers { $to }.

## tax.fronde

# source: Tax { $b_owner }'s { $building_text_b } at { $b_system }
tax = Taxer la { $building_text_b } de { $b_owner } sur { $b_system }

# source: { $p } taxes their city at { $b_system }.
tax-2 = { $p } taxe sa cité sur { $b_system }.

# source: { $p } taxes { $b_owner }'s city at { $b_system }.
tax-3 = { $p } taxe la cité de { $b_owner } sur { $b_system }.

# source: Tax it for which resource?
tax-4 = Quelle ressource prélever ?

## ambitions.fronde

# source: ambition[s]
ambition-phrase = ambition[s]
    .gender = f

# source: an action card numbered { $value } declares it, and so does a 7
ambition-number-rule = elle se déclare avec une carte Action de numéro { $value }, ou avec un 7

# source: it goes to the player who has the most
ambition-tally-rule = elle revient au joueur qui en a le plus

# source: Material and Fuel
tycoon-text = Matériaux et Carburants

# source: Tycoon
tycoon-name = Magnat

# source: Captives
tyrant-text = Captifs

# source: Tyrant
tyrant-name = Tyran

# source: Trophies
warlord-text = Trophées

# source: Warlord
warlord-name = Seigneur de guerre

# source: Relics
keeper-text = Reliques

# source: Keeper
keeper-name = Gardien

# source: Psionics
empath-text = Psioniques

# source: Empath
empath-name = Empathe

# source: ambition marker[s]
marker-phrase = marqueur[s] d'ambition

# source: Power for first place
marker-high-label = Pouvoir pour la première place

# source: Power for second place
marker-low-label = Pouvoir pour la deuxième place

# source: it has been flipped
marker-flipped-phrase = il a été retourné

# source: it has not been flipped
marker-flipped-not = il n'a pas été retourné

# source: Small marker
small_marker-name = Petit marqueur

# source: Middle marker
middle_marker-name = Marqueur moyen

# source: Large marker
large_marker-name = Grand marqueur

# source: first place
Place-first_place = la première place

# source: second place
Place-second_place = la deuxième place

# source: Declare { $a } (most { $a_text }) for { $next_marker_high }/{ $next_marker_low } Power
declaration_text = Déclarer l'ambition { $a } (le plus de { $a_text }) pour { $next_marker_high }/{ $next_marker_low } Pouvoir

# source: { $p } declares { $a }, for { $m_high }/{ $m_low } Power.
declare = { $p } déclare l'ambition { $a }, pour { $m_high }/{ $m_low } Pouvoir.

# source: { $a } is scored: { $standings_text_a }.
score = Décompte de l'ambition { $a } : { $standings_text_a }.

# source: { $p } gains { $gained } Power for { $place }, and has { $p_power }.
score-2 = { $p } gagne { $gained } Pouvoir pour { $place }, ce qui lui en fait { $p_power }.

# source: phantom { $a_phantom }
standings_text = joueur fictif { $a_phantom }

## board.fronde

# source: Chapter { $chapter } of { $last_chapter }. { $initiative } has the initiative. { $winning_power } Power ends the game.
on_board = Chapitre { $chapter } sur { $last_chapter }. { $initiative } a l'initiative. La partie se joue en { $winning_power } Pouvoir.

# source: Ambition\tFor the most\tPays\tStandings
show_ambitions = Ambition\tLe plus de\tRapporte\tDécompte

# source: none
show_ambitions-2 = aucun

# source: Markers left: { $left }. Supply: { $stock }.
show_ambitions-3 = Marqueurs restants : { $left }. Réserve : { $stock }.

# source: Spent, and back in the supply after this Prelude: { $aside }.
show_ambitions-4 = Jetons dépensés, de retour dans la réserve après ce Prélude : { $aside }.

# source: System\tFree room\tControl\tPieces
show_map = Système\tPlaces libres\tContrôle\tPièces

# source: { $free_room_s } of { $s_room }
show_map-2 = { $free_room_s } sur { $s_room }

# source: Player\tPower\tHand\tSpare: ships\tagents\tstarports\tcities\tSlots (keys to raid)
show_players = Joueur\tPouvoir\tMain\tRéserve : vaisseaux\tagents\tspatioports\tcités\tEmplacements (clés pour voler)

# source: (you)
show_players-2 = (vous)

# source: { $p }'s Trophies: { $trophies_text_p }.
show_players-3 = Trophées de { $p } : { $trophies_text_p }.

# source: { $p }'s Captives: { $captives_text_p }.
show_players-4 = Captifs de { $p } : { $captives_text_p }.

# source: { $p } has Outrage in { $p_outraged }.
show_players-5 = Outrage subi par { $p } : { $p_outraged }.

# source: { $p } adds { $city_bonus_p } Power to each ambition won alone.
show_players-6 = { $p } gagne { $city_bonus_p } Pouvoir de plus par ambition remportée sans égalité.

# source: empty ({ $s_keys })
slot_text = vide ({ $s_keys })

# source: Court: { $card_text_c } [{ $agents_text_c }]. { $c_text }
show_cards = Cour : { $card_text_c } [{ $agents_text_c }]. { $c_text }

# source: empty
show_cards-2 = vide

# source: Court deck: { $count_court_deck } cards. Court discard: { $discarded }.
show_cards-3 =
    Pioche de la Cour : { $count_court_deck } { $count_court_deck ->
        [one] carte
       *[other] cartes
    }. Défausse de la Cour : { $discarded }.

# source: Action discard: { $count_action_discard } cards.
show_cards-4 =
    Défausse des cartes Action : { $count_action_discard } { $count_action_discard ->
        [one] carte
       *[other] cartes
    }.

# source: { $p }: { $card_text_c }. { $c_text }
show_cards-5 = { $p } : { $card_text_c }. { $c_text }

# source: { $c } (Vox)
card_text = { $c } (Vox)

# source: The initiative is seized.
show_round = L'initiative a été saisie.

# source: This round: { $plays }. The lead counts as { $lead_number }.{ $seizure }
show_round-2 = Cette manche : { $plays }. La carte du Meneur vaut { $lead_number }.{ $seizure }

# source: Your cards face down: { $list_viewer_face_down }.
show_round-3 = Vos cartes face cachée : { $list_viewer_face_down }.

# source: empty
show_round-4 = vide

# source: Your hand: { $hand }.
show_round-5 = Votre main : { $hand }.

# source: { $p } face down ({ $p_mode })
play_text = { $p } face cachée ({ $p_mode })

## buildings.fronde

# source: building[s]
building-phrase = bâtiment[s]

# source: Red city 1
red_city_1-name = Cité rouge 1
    .gender = f

# source: Red city 2
red_city_2-name = Cité rouge 2
    .gender = f

# source: Red city 3
red_city_3-name = Cité rouge 3
    .gender = f

# source: Red city 4
red_city_4-name = Cité rouge 4
    .gender = f

# source: Red city 5
red_city_5-name = Cité rouge 5
    .gender = f

# source: Red starport 1
red_starport_1-name = Spatioport rouge 1

# source: Red starport 2
red_starport_2-name = Spatioport rouge 2

# source: Red starport 3
red_starport_3-name = Spatioport rouge 3

# source: Red starport 4
red_starport_4-name = Spatioport rouge 4

# source: Red starport 5
red_starport_5-name = Spatioport rouge 5

# source: Blue city 1
blue_city_1-name = Cité bleue 1
    .gender = f

# source: Blue city 2
blue_city_2-name = Cité bleue 2
    .gender = f

# source: Blue city 3
blue_city_3-name = Cité bleue 3
    .gender = f

# source: Blue city 4
blue_city_4-name = Cité bleue 4
    .gender = f

# source: Blue city 5
blue_city_5-name = Cité bleue 5
    .gender = f

# source: Blue starport 1
blue_starport_1-name = Spatioport bleu 1

# source: Blue starport 2
blue_starport_2-name = Spatioport bleu 2

# source: Blue starport 3
blue_starport_3-name = Spatioport bleu 3

# source: Blue starport 4
blue_starport_4-name = Spatioport bleu 4

# source: Blue starport 5
blue_starport_5-name = Spatioport bleu 5

# source: Yellow city 1
yellow_city_1-name = Cité jaune 1
    .gender = f

# source: Yellow city 2
yellow_city_2-name = Cité jaune 2
    .gender = f

# source: Yellow city 3
yellow_city_3-name = Cité jaune 3
    .gender = f

# source: Yellow city 4
yellow_city_4-name = Cité jaune 4
    .gender = f

# source: Yellow city 5
yellow_city_5-name = Cité jaune 5
    .gender = f

# source: Yellow starport 1
yellow_starport_1-name = Spatioport jaune 1

# source: Yellow starport 2
yellow_starport_2-name = Spatioport jaune 2

# source: Yellow starport 3
yellow_starport_3-name = Spatioport jaune 3

# source: Yellow starport 4
yellow_starport_4-name = Spatioport jaune 4

# source: Yellow starport 5
yellow_starport_5-name = Spatioport jaune 5

# source: White city 1
white_city_1-name = Cité blanche 1
    .gender = f

# source: White city 2
white_city_2-name = Cité blanche 2
    .gender = f

# source: White city 3
white_city_3-name = Cité blanche 3
    .gender = f

# source: White city 4
white_city_4-name = Cité blanche 4
    .gender = f

# source: White city 5
white_city_5-name = Cité blanche 5
    .gender = f

# source: White starport 1
white_starport_1-name = Spatioport blanc 1

# source: White starport 2
white_starport_2-name = Spatioport blanc 2

# source: White starport 3
white_starport_3-name = Spatioport blanc 3

# source: White starport 4
white_starport_4-name = Spatioport blanc 4

# source: White starport 5
white_starport_5-name = Spatioport blanc 5

## fighters.fronde

# source: You may take 2 more dice when you attack at a gate. Prelude: discard for 1 ship at every gate.
gatekeepers-text = Vous pouvez prendre 2 dés de plus quand vous attaquez à une porte. Prélude : défaussez-la pour placer 1 vaisseau à chaque porte.

# source: { $attacker } may take 2 more dice through { $self }.
gatekeepers-on_battle_begins = { $attacker } peut prendre 2 dés de plus grâce à la carte « { $self } ».

# source: discard it to place 1 ship at every gate
gatekeepers-prelude = la défausser pour placer 1 vaisseau à chaque porte

# source: Gatekeepers
gatekeepers-name = Gardes des portes

# source: Prison Wardens
prison_wardens-name = Geôliers

# source: As a Build, free Captives for tokens. As an Influence, make them Trophies. Prelude: discard for 3 ships.
prison_wardens-text = Au lieu de Construire, libérez des Captifs contre des jetons. Au lieu d'Influencer, faites-en des Trophées. Prélude : défaussez-la pour 3 vaisseaux.

# source: { $self }: Pressgang, to free Captives and gain a token for each
prison_wardens-pressgang = { $self } : Enrôler, pour libérer des Captifs et gagner un jeton pour chacun

# source: { $self }: Execute, to turn Captives into Trophies
prison_wardens-execute = { $self } : Exécuter, pour changer des Captifs en Trophées

# source: When you attack, reroll up to 1 skirmish die for each Weapon icon. Prelude: discard for 3 ships.
skirmishers-text = Quand vous attaquez, relancez jusqu'à 1 dé d'escarmouche par icône Arme. Prélude : défaussez-la pour 3 vaisseaux.

# source: Skirmishers
skirmishers-name = Tirailleurs

# source: Court Enforcers
court_enforcers-name = Sbires de la Cour

# source: As a Battle, capture a card's rival agents, if fewer than your Weapon icons. Prelude: discard for 3 ships.
court_enforcers-text = Au lieu de Combattre, capturez les agents rivaux d'une carte s'ils sont moins nombreux que vos icônes Arme. Prélude : défaussez-la pour 3 vaisseaux.

# source: { $self }: Abduct the rival agents on { $c } [{ $agents_text_c }]
court_enforcers-abduct = { $self } : Enlever les agents rivaux sur « { $c } » [{ $agents_text_c }]

# source: { $p } abducts the rival agents on { $c }, through { $self }.
court_enforcers-abduct-2 = { $p } enlève les agents rivaux sur « { $c } », grâce à la carte « { $self } ».

# source: discard it to place 3 ships in a system that you control
muster_label = la défausser pour placer 3 vaisseaux dans un système que vous contrôlez

# source: { $prison_wardens }: which Captive?
give_up_captives = { $prison_wardens } : quel Captif ?

# source: One of { $q }'s (you hold { $p_captives_q })
give_up_captives-2 = Un agent de { $q } (vous en détenez { $p_captives_q })

# source: { $p } makes a Trophy of a Captive from { $q }.
give_up_captives-3 = { $p } change en Trophée un Captif pris à { $q }.

# source: { $p } sends a Captive back to { $q }.
give_up_captives-4 = { $p } rend un Captif à { $q }.

# source: No more
give_up_captives-5 = S'en tenir là

## industry.fronde

# source: Mining Interest
mining_interest-name = Compagnie minière

# source: In place of a Build, gain 1 Material. Prelude: discard to fill empty slots with Material.
mining_interest-text = Au lieu de Construire, gagnez 1 Matériau. Prélude : défaussez-la pour remplir de Matériaux des emplacements vides.

# source: { $self }: Manufacture 1 Material
mining_interest-manufacture = { $self } : Fabriquer 1 Matériau

# source: discard it to fill empty slots with Material, stolen if the supply runs out
mining_interest-prelude = la défausser pour remplir de Matériaux des emplacements vides, en les volant si la réserve s'épuise

# source: Shipping Interest
shipping_interest-name = Compagnie de fret

# source: In place of a Build, gain 1 Fuel. Prelude: discard to fill empty slots with Fuel.
shipping_interest-text = Au lieu de Construire, gagnez 1 Carburant. Prélude : défaussez-la pour remplir de Carburant des emplacements vides.

# source: { $self }: Synthesize 1 Fuel
shipping_interest-synthesize = { $self } : Synthétiser 1 Carburant

# source: discard it to fill empty slots with Fuel, stolen if the supply runs out
shipping_interest-prelude = la défausser pour remplir de Carburant des emplacements vides, en le volant si la réserve s'épuise

# source: Material Cartel
material_cartel-name = Cartel des matériaux

# source: The Material supply scores as yours. After scoring, rivals lose theirs. Prelude: discard to steal 1.
material_cartel-text = Les Matériaux de la réserve comptent pour vous. Après le décompte, vos rivaux perdent les leurs. Prélude : défaussez-la pour en voler 1.

# source: discard it to steal 1 Material
material_cartel-prelude = la défausser pour voler 1 Matériau

# source: Fuel Cartel
fuel_cartel-name = Cartel du carburant

# source: The Fuel supply scores as yours. After scoring, rivals lose theirs. Prelude: discard to steal 1.
fuel_cartel-text = Le Carburant de la réserve compte pour vous. Après le décompte, vos rivaux perdent le leur. Prélude : défaussez-la pour en voler 1.

# source: discard it to steal 1 Fuel
fuel_cartel-prelude = la défausser pour voler 1 Carburant

# source: { $interest }: how many { $r } do you take?
stock_up = { $interest } : combien de jetons { $r } prenez-vous ?

# source: { $cartel } takes its toll on { $q }.
squeeze_rivals = La carte « { $cartel } » prélève son dû sur { $q }.

## loyal.fronde

# source: Loyal Engineers
loyal_engineers-name = Ingénieurs loyaux

# source: Spend any token as Material, despite Outrage, which never discards this.
loyal_engineers-text = Dépensez tout jeton comme un Matériau, même sous Outrage. L'Outrage ne défausse jamais cette carte.

# source: Loyal Pilots
loyal_pilots-name = Pilotes loyaux

# source: Spend any token as Fuel, despite Outrage, which never discards this.
loyal_pilots-text = Dépensez tout jeton comme un Carburant, même sous Outrage. L'Outrage ne défausse jamais cette carte.

# source: Loyal Marines
loyal_marines-name = Fusiliers loyaux

# source: Spend any token as Weapon, despite Outrage, which never discards this. Prelude: discard for 3 ships.
loyal_marines-text = Dépensez tout jeton comme une Arme, même sous Outrage. L'Outrage ne défausse jamais cette carte. Prélude : défaussez-la pour 3 vaisseaux.

# source: Loyal Empaths
loyal_empaths-name = Empathes loyaux

# source: Spend any token as Psionic, despite Outrage, which never discards this.
loyal_empaths-text = Dépensez tout jeton comme un Psionique, même sous Outrage. L'Outrage ne défausse jamais cette carte.

# source: Loyal Keepers
loyal_keepers-name = Gardiens loyaux

# source: Spend any token as Relic, despite Outrage, which never discards this.
loyal_keepers-text = Dépensez tout jeton comme une Relique, même sous Outrage. L'Outrage ne défausse jamais cette carte.

## psionics.fronde

# source: Lattice Spies
lattice_spies-name = Espions de la Trame

# source: Prelude, before anything else: discard to seize the initiative.
lattice_spies-text = Prélude, avant toute autre chose : défaussez-la pour saisir l'initiative.

# source: discard it to seize the initiative, if you still can
lattice_spies-prelude = la défausser pour saisir l'initiative, si c'est encore possible

# source: Lattice Spies: discard it to seize the initiative
lattice_spies-spy = Espions de la Trame : la défausser pour saisir l'initiative

# source: When you declare, see a rival's hand and swap a card. Prelude: discard with any cards, to draw 1 more.
farseers-text = Quand vous déclarez une ambition, regardez la main d'un rival et échangez une carte. Prélude : défaussez-la avec des cartes de votre main, pour en piocher autant plus 1.

# source: discard it with any cards of your hand, and draw as many plus 1
farseers-prelude = la défausser avec autant de cartes de votre main que voulu, puis en piocher autant plus 1

# source: Farseers
farseers-name = Clairvoyants

# source: Secret Order
secret_order-name = Ordre secret

# source: Declaring Keeper or Empath leaves your lead card its number.
secret_order-text = Quand vous déclarez Gardien ou Empathe, votre carte de Meneur garde son numéro.

# source: The lead card keeps its number through { $secret_order }.
on_declared = La carte du Meneur garde son numéro grâce à la carte « { $secret_order } ».

# source: Silver-Tongues
silver_tongues-name = Beaux parleurs

# source: Prelude: discard to steal a token or a Guild card.
silver_tongues-text = Prélude : défaussez-la pour voler un jeton ou une carte Guilde.

# source: discard it to steal a token or a Guild card
silver_tongues-prelude = la défausser pour voler un jeton ou une carte Guilde

# source: { $self }: steal what?
silver_tongues-used = { $self } : que voler ?

# source: { $q }'s { $token_text_q_s }
silver_tongues-used-2 = Chez { $q }, le { $token_text_q_s }

# source: { $c_holder }'s { $c }
silver_tongues-used-3 = Chez { $c_holder }, « { $c } »

# source: Farseers: whose hand do you look at?
look_at_a_hand = Clairvoyants : de qui regardez-vous la main ?

# source: { $p } looks at { $rival }'s hand, through { $farseers }.
look_at_a_hand-2 = { $p } regarde la main de { $rival }, grâce à la carte « { $farseers } ».

# source: { $rival } holds: { $rival_hand }.
look_at_a_hand-3 = { $rival } a en main : { $rival_hand }.

# source: { $farseers }: take one of { $rival }'s cards, for one of yours?
look_at_a_hand-4 = { $farseers } : prendre une carte de { $rival } contre l'une des vôtres ?

# source: { $farseers }: which card do you give for { $taken }?
look_at_a_hand-5 = { $farseers } : quelle carte donnez-vous contre { $taken } ?

# source: { $p } swaps a card with { $rival }.
look_at_a_hand-6 = { $p } échange une carte avec { $rival }.

# source: { $p } takes { $taken } and gives { $given }.
look_at_a_hand-7 = { $p } prend { $taken } et donne { $given }.

# source: { $farseers }: discard cards from your hand. You then draw as many, plus 1.
redraw = { $farseers } : défaussez des cartes de votre main. Vous en piocherez autant, plus 1.

# source: Discard { $c }
redraw-2 = Défausser { $c }

# source: No more
redraw-3 = S'en tenir là

# source: { $p } discards { $number } of their action cards.
redraw-4 =
    { $p } défausse { $number } { $number ->
        [one] carte
       *[other] cartes
    } Action.

## relics.fronde

# source: Sworn Guardians
sworn_guardians-name = Protecteurs jurés

# source: Nothing else of yours can be stolen. If this is stolen, it goes under the Court deck.
sworn_guardians-text = On ne peut rien vous voler d'autre. Si cette carte est volée, elle va sous la pioche de la Cour.

# source: { $self } goes under the Court deck.
sworn_guardians-stolen = La carte « { $self } » va sous la pioche de la Cour.

# source: Elder Broker
elder_broker-name = Doyen des courtiers

# source: As a Tax, swap tokens with a rival city you control. Prelude: discard for Material, Fuel and Weapon.
elder_broker-text = Au lieu de Taxer, échangez un jeton avec une cité rivale que vous contrôlez. Prélude : défaussez-la pour 1 Matériau, 1 Carburant et 1 Arme.

# source: { $self }: Trade with { $b_owner }'s city at { $b_system }
elder_broker-trade = { $self } : Commercer avec la cité de { $b_owner } sur { $b_system }

# source: discard it to gain 1 Material, 1 Fuel and 1 Weapon
elder_broker-prelude = la défausser pour gagner 1 Matériau, 1 Carburant et 1 Arme

# source: Relic Fence
relic_fence-name = Receleur de reliques

# source: Prelude, once a turn: discard a token to gain 1 Relic.
relic_fence-text = Prélude, une fois par tour : défaussez un jeton pour gagner 1 Relique.

# source: discard a token to gain 1 Relic
relic_fence-prelude = défausser un jeton pour gagner 1 Relique

# source: { $self }: discard which token?
relic_fence-used = { $self } : quel jeton défausser ?

# source: The { $token_text_p_s }
relic_fence-used-2 = Le { $token_text_p_s }

# source: Galactic Bards
galactic_bards-name = Bardes galactiques

# source: When you Surpass or Pivot, you may declare your card's ambition, if none was declared this round.
galactic_bards-text = Quand vous Surpassez ou Pivotez, vous pouvez déclarer l'ambition de votre carte, si aucune n'a été déclarée pendant cette manche.

# source: Galactic Bards: { $declaration_text_a }
galactic_bards-sing = Bardes galactiques : { $declaration_text_a }

# source: { $elder_broker }: trade what with { $rival }?
trade = { $elder_broker } : qu'échanger avec { $rival } ?

# source: Your { $token_text_p_mine } for their { $token_text_rival_theirs }
trade-2 = Votre { $token_text_p_mine } contre son { $token_text_rival_theirs }

# source: { $p } gives { $rival } 1 { $p_tokens_mine } for 1 { $rival_tokens_theirs }, through { $elder_broker }.
trade-3 = { $p } donne 1 { $p_tokens_mine } à { $rival } contre 1 { $rival_tokens_theirs }, grâce à la carte « { $elder_broker } ».

## unions.fronde

# source: Admin Union
admin_union-name = Syndicat de l'administration

# source: Prelude: give this up for a face-up Administration card, which you take when the round ends.
admin_union-text = Prélude : cédez-la contre une carte Administration jouée face visible, que vous prendrez en fin de manche.

# source: give it up for a played Administration card
admin_union-prelude = la céder contre une carte Administration jouée

# source: Construction Union
construction_union-name = Syndicat du bâtiment

# source: Prelude: give this up for a face-up Construction card, which you take when the round ends.
construction_union-text = Prélude : cédez-la contre une carte Construction jouée face visible, que vous prendrez en fin de manche.

# source: give it up for a played Construction card
construction_union-prelude = la céder contre une carte Construction jouée

# source: Spacing Union
spacing_union-name = Syndicat des navigants

# source: Prelude: give this up for a face-up Mobilization card, which you take when the round ends.
spacing_union-text = Prélude : cédez-la contre une carte Mobilisation jouée face visible, que vous prendrez en fin de manche.

# source: give it up for a played Mobilization card
spacing_union-prelude = la céder contre une carte Mobilisation jouée

# source: Arms Union
arms_union-name = Syndicat de l'armement

# source: Prelude: give this up for a face-up Aggression card, which you take when the round ends.
arms_union-text = Prélude : cédez-la contre une carte Agression jouée face visible, que vous prendrez en fin de manche.

# source: give it up for a played Aggression card
arms_union-prelude = la céder contre une carte Agression jouée

# source: { $union }: which card will you take when the round ends?
bargain = { $union } : quelle carte prendrez-vous en fin de manche ?

# source: { $p } sets { $union } aside, to take { $c } when the round ends.
bargain-2 = { $p } met « { $union } » de côté pour prendre { $c } en fin de manche.

# source: { $bargainer_union } takes { $c } through { $union }.
on_round_ending = { $bargainer_union } prend { $c } grâce à la carte « { $union } ».

# source: { $bargainer_union } takes { $wanted_union } when the round ends, through { $union }.
on_showing_cards = { $bargainer_union } prendra { $wanted_union } en fin de manche, grâce à la carte « { $union } ».

# source: takes { $wanted_union } when the round ends
on_drawing_player = prend { $wanted_union } en fin de manche

## vox.fronde

# source: A Vox card: it acts as it is secured.
mass_uprising-doc = Carte Vox : elle agit dès qu'elle est sécurisée.

# source: Mass Uprising
mass_uprising-name = Soulèvement général

# source: Place 1 ship in each system of one cluster.
mass_uprising-text = Placez 1 vaisseau dans chaque système d'un secteur.

# source: { $self }: place a ship in each system of which cluster?
mass_uprising-secured = { $self } : dans quel secteur placer un vaisseau par système ?

# source: A Vox card: it acts as it is secured.
populist_demands-doc = Carte Vox : elle agit dès qu'elle est sécurisée.

# source: Populist Demands
populist_demands-name = Revendications populaires

# source: You may declare any ambition.
populist_demands-text = Vous pouvez déclarer l'ambition de votre choix.

# source: Populist Demands: declare an ambition?
populist_demands-secured = Revendications populaires : déclarer une ambition ?

# source: A Vox card: it acts as it is secured.
outrage_spreads-doc = Carte Vox : elle agit dès qu'elle est sécurisée.

# source: Outrage Spreads
outrage_spreads-name = L'Outrage se propage

# source: You may make every player, you too, suffer Outrage in one resource.
outrage_spreads-text = Vous pouvez faire subir à tous les joueurs, vous compris, un Outrage dans une ressource.

# source: { $self }: make every player, you too, suffer Outrage in a resource?
outrage_spreads-secured = { $self } : faire subir à tous les joueurs, vous compris, un Outrage dans une ressource ?

# source: A Vox card: it acts as it is secured.
song_of_freedom-doc = Carte Vox : elle agit dès qu'elle est sécurisée.

# source: Song of Freedom
song_of_freedom-name = Chant de liberté

# source: You may send home a city that you control, and then seize. This goes back in the Court deck.
song_of_freedom-text = Vous pouvez rendre à son propriétaire une cité que vous contrôlez, puis saisir l'initiative. Cette carte retourne dans la pioche de la Cour.

# source: { $self }: send a city back to its owner's board? You may then seize the initiative.
song_of_freedom-secured = { $self } : renvoyer une cité sur le plateau de son propriétaire ? Vous pourrez alors saisir l'initiative.

# source: { $b_owner }'s { $target_text_b } at { $b_system }
song_of_freedom-secured-2 = La { $target_text_b } de { $b_owner } sur { $b_system }

# source: A Vox card: it acts as it is secured.
guild_struggle-doc = Carte Vox : elle agit dès qu'elle est sécurisée.

# source: Guild Struggle
guild_struggle-name = Lutte des guildes

# source: You may steal a Guild card. The discarded Guild cards go back in the Court deck.
guild_struggle-text = Vous pouvez voler une carte Guilde. Les cartes Guilde défaussées retournent dans la pioche de la Cour.

# source: { $self }: steal a Guild card?
guild_struggle-secured = { $self } : voler une carte Guilde ?

# source: { $c_holder }'s { $c }
guild_struggle-secured-2 = Chez { $c_holder }, le { $c }

# source: { $self } shuffles the discarded Guild cards into the Court deck.
guild_struggle-secured-3 = La carte « { $self } » remélange les cartes Guilde défaussées dans la pioche de la Cour.

# source: A Vox card: it acts as it is secured.
call_to_action-doc = Carte Vox : elle agit dès qu'elle est sécurisée.

# source: Call to Action
call_to_action-name = Appel à l'action

# source: Draw the bottom card of the action discard.
call_to_action-text = Piochez la carte du dessous de la défausse des cartes Action.

# source: { $p } sends { $b_owner }'s city at { $b_system } back to its board.
free_city = { $p } renvoie sur son plateau d'origine la cité de { $b_owner } située sur { $b_system }.

# source: { $song_of_freedom }: seize the initiative?
free_city-2 = { $song_of_freedom } : saisir l'initiative ?

# source: Seize it
free_city-3 = La saisir

## court.fronde

# source: Court card[s]
court_card-phrase = carte[s] de la Cour
    .gender = f

# source: Guild card of type
court_card-suit-label = carte Guilde de type

# source: keys to raid
court_card-keys-label = clés pour la voler

# source: { $c } joins the Court.
refill_court = La carte « { $c } » arrive à la Cour.

# source: { $p } captures { $amount_c_agents_q_agent } of { $q }.
capture_agents = { $p } capture { $amount_c_agents_q_agent } de { $q }.

# source: { $c_holder } discards { $c }.
discard_card = { $c_holder } défausse « { $c } ».

## dice.fronde

# source: [die|dice]
die-phrase = dé[s]

# source: face[s]
face-phrase = face[s]
    .gender = f

# source: On { $self_sides } of the 6 sides.
face-text = Sur { $self_sides } des 6 faces.

# source: assault
assault-name = assaut

# source: They hit hard, and may hit your own ships.
assault-text = Ils frappent fort, mais peuvent toucher vos propres vaisseaux.

# source: 2 hits
assault-double-name = 2 touches

# source: 2 hits + self-hit
assault-reckless-name = 2 touches + touche subie

# source: hit + intercept
assault-exposed-name = touche + interception

# source: hit + self-hit
assault-even-name = touche + touche subie

# source: blank
assault-blank-name = face vierge

# source: raid
raid-name = raid

# source: They steal and hit buildings, at great risk.
raid-text = Ils volent et touchent les bâtiments, au prix de gros risques.

# source: 2 keys + intercept
raid-haul-name = 2 clés + interception

# source: key + self-hit
raid-snatch-name = clé + touche subie

# source: key + building hit
raid-loot-name = clé + touche de bâtiment

# source: building hit + self-hit
raid-bombard-name = touche de bâtiment + touche subie

# source: intercept
raid-caught-name = interception

# source: skirmish
skirmish-name = escarmouche

# source: They hit half of the time, at no risk.
skirmish-text = Ils touchent une fois sur deux, sans aucun risque.

# source: hit
skirmish-hit-name = touche

# source: blank
skirmish-blank-name = face vierge

# source: How many { $d } dice? { $d_text } Dice left to take: { $most }.
choose_dice = Combien de dés de { $d } ? { $d_text } Dés encore disponibles : { $most }.

# source: None
choose_dice-2 = Aucun

# source: { $p } rolls { $dice_text_number_d }. Showing: { $faces_text_d }.
roll_dice = { $p } lance { $dice_text_number_d }. Résultat : { $faces_text_d }.

# source: Pick up to { $most_picked } more of your { $d } dice to reroll{ $source }.
reroll_through =
    Choisissez encore jusqu'à { $most_picked } { $most_picked ->
        [one] dé
       *[other] dés
    } de { $d } à relancer{ $source }.

# source: Pick up a die that shows { $f } ({ $f_showing } do)
reroll_through-2 = Reprendre un dé qui montre « { $f } » (il y en a { $f_showing })

# source: Keep the rest
reroll_through-3 = Garder les autres

## game.fronde

# source: Chapter { $chapter } begins.
flow = Début du chapitre { $chapter }.

# source: { $p } is dealt { $p_hand }.
draw_hand = { $p } reçoit { $p_hand }.

# source: You may exchange your whole hand, once, for cards that you have not seen.
offer_new_hand = Vous pouvez, une seule fois, changer toute votre main contre des cartes que vous n'avez pas vues.

# source: Keep { $p_hand }
offer_new_hand-2 = Garder { $p_hand }

# source: Exchange them all
offer_new_hand-3 = Tout changer

# source: { $p } takes a new hand.
offer_new_hand-4 = { $p } change de main.

# source: Chapter { $chapter } ends.
end_chapter = Fin du chapitre { $chapter }.

## guide.fronde

# source: System\tRoom\tNext to
on_guide = Système\tPlaces\tVoisins

# source: Suit\tActions\tNumber (pips)
on_guide-2 = Couleur\tActions\tNuméro (nombre d'actions)

# source: Token\tSpent in the Prelude
on_guide-3 = Jeton\tDépensé au Prélude

# source: Die\tSides
on_guide-4 = Dé\tFaces

# source: Building a first, second and third city opens slot 3, slot 4, then slots 5 and 6.
on_guide-5 = Vos trois premières cités construites ouvrent l'emplacement 3, puis le 4, puis le 5 et le 6.

# source: With a fourth, each ambition won alone pays 2 more Power, and with a fifth 5 more.
on_guide-6 = Avec la quatrième, chaque ambition remportée sans égalité rapporte 2 Pouvoir de plus ; avec la cinquième, 5 de plus.

## map.fronde

# source: cluster[s]
cluster-phrase = secteur[s]

# source: Cluster 1
cluster_1-name = Secteur 1

# source: Cluster 2
cluster_2-name = Secteur 2

# source: Cluster 3
cluster_3-name = Secteur 3

# source: Cluster 4
cluster_4-name = Secteur 4

# source: Cluster 5
cluster_5-name = Secteur 5

# source: Cluster 6
cluster_6-name = Secteur 6

# source: system[s]
system-phrase = système[s]

# source: Gate { $self_cluster_number }
system-name = Porte { $self_cluster_number }
    .sur = à la Porte { $self_cluster_number }
    .de = de la Porte { $self_cluster_number }
    .depuis = depuis la Porte { $self_cluster_number }
    .vers = vers la Porte { $self_cluster_number }

# source: in
system-cluster-label = situation

# source: resource
system-resource-label = ressource

# source: room for buildings
system-room-label = places pour les bâtiments

# source: planets next to it
system-touches-label = planètes voisines

## outrage.fronde

# source: { $p } suffers Outrage in { $r }.
provoke_outrage = { $p } subit un Outrage de type { $r }.

# source: Ransack the Court: take a card where { $victim } has an agent.
ransack = Pillez la Cour : prenez une carte où { $victim } a un agent.

# source: { $p } ransacks the Court and takes { $c }.
ransack-2 = { $p } pille la Cour et prend « { $c } ».

# source: { $p } takes { $amount_c_agents_q_agent } of { $q } as Trophies.
ransack-3 = { $p } ajoute à ses Trophées { $amount_c_agents_q_agent } de { $q }.

## page.fronde

# source: Chapter (of { $last_chapter })
on_page = Chapitre (sur { $last_chapter })

# source: Power to win
on_page-2 = Pouvoir à atteindre

# source: Court deck
on_page-3 = Pioche de la Cour

# source: Action discard
on_page-4 = Défausse d'actions

# source: The hand of { $p }
on_page-5 = La main de { $p }

# source: Players
on_page-6 = Joueurs

# source: The hand of { $p }
on_page-7 = La main de { $p }

# source: Court discard
on_page-8 = Défausse de la Cour

# source: Free room
draw_system = Places libres

# source: damaged
draw_pieces = avarie

# source: The Court
draw_court = La Cour

# source: Vox
type_text = Vox

# source: any ambition
draw_hand_cards = toute ambition

# source: This round
draw_round = Cette manche

# source: The lead has the zero marker, and counts as 0.
draw_round-2 = La carte du Meneur porte le marqueur zéro, et vaut 0.

# source: { $initiative } has seized the initiative.
draw_round-3 = { $initiative } a saisi l'initiative.

# source: No card has been led.
draw_round-4 = Personne n'a encore mené.

# source: { $p }'s cards face down: { $list_p_face_down }.
draw_round-5 = Cartes face cachée de { $p } : { $list_p_face_down }.

# source: initiative
draw_player = initiative

# source: Power
draw_player-2 = Pouvoir

# source: Cards
draw_player-3 = Cartes

# source: Trophies: { $trophies_text_p }
draw_player-4 = Trophées : { $trophies_text_p }

# source: Captives: { $captives_text_p }
draw_player-5 = Captifs : { $captives_text_p }

# source: Outrage in { $p_outraged }
draw_player-6 = Outrage : { $p_outraged }

# source: +{ $city_bonus_p } Power for each ambition won alone
draw_player-7 = +{ $city_bonus_p } Pouvoir par ambition remportée sans égalité

# source: Empty slots, by their cost to raid: { $empty }
draw_player-8 = Emplacements vides, selon leur coût en raid : { $empty }

# source: Spare: { $spare }
draw_player-9 = En réserve : { $spare }

# source: Ambitions
draw_ambitions = Ambitions

# source: none
draw_ambitions-2 = aucun

# source: Markers left: { $left }
draw_ambitions-3 = Marqueurs restants : { $left }

# source: card { $a_number }
draw_ambitions-4 = carte { $a_number }

# source: pays { $high_prize_a }/{ $low_prize_a }
draw_ambitions-5 = rapporte { $high_prize_a }/{ $low_prize_a }

# source: { $a_text }: { $standings_text_a }
draw_ambitions-6 = { $a_text } : { $standings_text_a }

# source: Supply
draw_supply = Réserve

# source: Spent, and back in the supply after this Prelude: { $aside }.
draw_supply-2 = Dépensés, et de retour dans la réserve après ce Prélude : { $aside }.

# source: Dice
draw_dice = Dés

# source: last roll
draw_dice-2 = dernier lancer

## players.fronde

# source: player[s]
player-phrase = joueur[s]

# source: the { $piece } supply of { $self }
player-supply-phrase = le nombre de pièces « { $piece } » dans la réserve de { $self }

# source: Red
red-name = Rouge

# source: Blue
blue-name = Bleu

# source: Yellow
yellow-name = Jaune

# source: White
white-name = Blanc

# source: piece[s]
piece-phrase = pièce[s]
    .gender = f

# source: for each player
piece-total-label = par joueur

# source: ship
ship-name = vaisseau
    .gender = m

# source: ships
ship-plural = vaisseaux

# source: agent
agent-name = agent
    .gender = m

# source: agents
agent-plural = agents

# source: starport
starport-name = spatioport
    .gender = m

# source: starports
starport-plural = spatioports

# source: city
city-name = cité
    .gender = f

# source: cities
city-plural = cités

# source: { $p } captures an agent from { $rival }'s supply.
capture_from_supply = { $p } capture un agent dans la réserve de { $rival }.

# source: All Trophies go home.
return_trophies = Tous les Trophées retournent à leurs propriétaires.

# source: All Captives go home.
return_captives = Tous les Captifs retournent à leurs propriétaires.

## resources.fronde

# source: resource[s]
resource-phrase = ressource[s]
    .gender = f

# source: That is what spending one in the Prelude gives. Held, it counts toward Tycoon.
material-doc = Voilà ce que donne ce jeton, dépensé au Prélude. Conservé, il compte pour l'ambition Magnat.

# source: one Build or Repair
material-text = une action Construire ou Réparer

# source: Material
material-name = Matériau

# source: That is what spending one in the Prelude gives. Held, it counts toward Tycoon.
fuel-doc = Voilà ce que donne ce jeton, dépensé au Prélude. Conservé, il compte pour l'ambition Magnat.

# source: one Move
fuel-text = une action Déplacer

# source: Fuel
fuel-name = Carburant

# source: That is what spending one in the Prelude gives. Held, it counts toward no ambition.
weapon-doc = Voilà ce que donne ce jeton, dépensé au Prélude. Conservé, il ne compte pour aucune ambition.

# source: your card's actions may be Battles this turn
weapon-text = les actions de votre carte peuvent servir à Combattre ce tour-ci

# source: Weapon
weapon-name = Arme
    .gender = f

# source: That is what spending one in the Prelude gives. Held, it counts toward Keeper.
relic-doc = Voilà ce que donne ce jeton, dépensé au Prélude. Conservé, il compte pour l'ambition Gardien.

# source: one Secure
relic-text = une action Sécuriser

# source: Relic
relic-name = Relique
    .gender = f

# source: That is what spending one in the Prelude gives. Held, it counts toward Empath.
psionic-doc = Voilà ce que donne ce jeton, dépensé au Prélude. Conservé, il compte pour l'ambition Empathe.

# source: one action of the lead suit
psionic-text = une action de la couleur du Meneur

# source: Psionic
psionic-name = Psionique

# source: resource slot[s]
slot-phrase = emplacement[s] de ressource

# source: keys to raid
slot-keys-label = clés pour y voler un jeton

# source: it is open only if { $value }
slot-is_open-rule = il n'est ouvert que si { $value }

# source: slot 1
slot_1-name = emplacement 1
    .dans = dans l'emplacement 1
    .de = de l'emplacement 1

# source: slot 2
slot_2-name = emplacement 2
    .dans = dans l'emplacement 2
    .de = de l'emplacement 2

# source: slot 3
slot_3-name = emplacement 3
    .dans = dans l'emplacement 3
    .de = de l'emplacement 3

# source: slot 4
slot_4-name = emplacement 4
    .dans = dans l'emplacement 4
    .de = de l'emplacement 4

# source: slot 5
slot_5-name = emplacement 5
    .dans = dans l'emplacement 5
    .de = de l'emplacement 5

# source: slot 6
slot_6-name = emplacement 6
    .dans = dans l'emplacement 6
    .de = de l'emplacement 6

# source: There is no { $r } left for { $p } to gain.
gain = Il ne reste aucun jeton { $r } pour { $p }.

# source: { $p } gains 1 { $r }.
gain-2 = { $p } gagne 1 { $r }.

# source: Gain which resource?
gain_any = Quelle ressource gagner ?

# source: { $r } ({ $r_supply } in the supply)
gain_any-2 = { $r } ({ $r_supply } en réserve)

# source: { $p } discards 1 { $r }.
discard_token = { $p } défausse 1 { $r }.

# source: Where does the new { $r } go?
stow = Où ranger le nouveau jeton { $r } ?

# source: In { $s } ({ $keys_text_s_keys } to raid)
stow-2 = Dans { $s } ({ $keys_text_s_keys } pour le voler)

# source: Nowhere: discard it
stow-3 = Nulle part : le défausser

# source: In place of the { $token_text_p_s }
stow-4 = À la place du { $token_text_p_s }

# source: Rearrange all your tokens
stow-5 = Réorganiser tous vos jetons

# source: A city has come back and covers some of your slots.
refit = Une cité revient sur votre plateau et recouvre certains de vos emplacements.

# source: Leave your tokens where they are
refit-2 = Laisser vos jetons où ils sont

# source: Rearrange all your tokens
refit-3 = Réorganiser tous vos jetons

# source: What goes in { $s } ({ $keys_text_s_keys } to raid)? What finds no slot is discarded.
rearrange = Que mettre dans { $s } ({ $keys_text_s_keys } pour y voler) ? Les jetons restés sans place seront défaussés.

# source: { $r } ({ $p_loose_r } to place)
rearrange-2 = { $r } ({ $p_loose_r } à placer)

# source: Nothing
rearrange-3 = Rien

# source: { $p } has no room for { $p_loose_r } { $r }.
discard_loose =
    { $p } n'a pas de place pour { $p_loose_r } { $p_loose_r ->
        [one] jeton
       *[other] jetons
    } { $r }.

## round.fronde

# source: lead
Mode-lead = mène

# source: surpass
Mode-surpass = surpasse

# source: copy
Mode-copy = copie

# source: pivot
Mode-pivot = pivote

# source: { $p } discards what is left of their hand.
play_rounds = { $p } défausse le reste de sa main.

# source: You have the initiative. Lead a card, or pass.
play_round = Vous avez l'initiative. Menez avec une carte, ou passez.

# source: Lead { $action_card_text_c }
play_round-2 = Mener avec { $action_card_text_c }

# source: Pass the initiative
play_round-3 = Passer l'initiative

# source: { $p } passes. { $initiative } has the initiative.
pass_initiative = { $p } passe. { $initiative } a l'initiative.

# source: { $p } leads { $c }.
lead = { $p } mène avec { $c }.

# source: The lead is { $lead_suit }, at { $lead_number }. Play a card.
follow = La carte du Meneur est de couleur { $lead_suit } et vaut { $lead_number }. Jouez une carte.

# source: Surpass with { $action_card_text_c }
follow-2 = Surpasser avec { $action_card_text_c }

# source: { $p } surpasses with { $c }.
follow-3 = { $p } surpasse avec { $c }.

# source: Pivot with { $c } (1 action: { $list_c_suit_actions })
follow-4 = Pivoter avec { $c } (1 action : { $list_c_suit_actions })

# source: { $p } pivots with { $c }.
follow-5 = { $p } pivote avec { $c }.

# source: Copy with { $c } face down (1 action: { $list_lead_suit_actions })
follow-6 = Copier avec { $c } face cachée (1 action : { $list_lead_suit_actions })

# source: { $p } copies the lead with a card face down.
follow-7 = { $p } copie le Meneur avec une carte face cachée.

# source: { $p } seizes the initiative.
seize = { $p } saisit l'initiative.

# source: { $p } takes the initiative with the highest Surpass.
end_round = { $p } a surpassé avec la plus forte carte et prend l'initiative.

## setups.fronde

# source: setup[s]
setup-phrase = mise[s] en place
    .gender = f

# source: players
setup-seats-label = joueurs

# source: card
setup-number-label = carte

# source: out of play
setup-left_out-label = hors-jeu

# source: starting position[s]
position-phrase = position[s] de départ
    .gender = f

# source: A (city and 3 ships)
position-a-label = A (cité et 3 vaisseaux)

# source: B (starport and 3 ships)
position-b-label = B (spatioport et 3 vaisseaux)

# source: C (2 ships in each)
position-c-label = C (2 vaisseaux par système)

# source: The setup is { $s }, without { $s_left_out }. { $initiative } has the initiative.
set_up = Mise en place : { $s }. Hors-jeu : { $s_left_out }. { $initiative } a l'initiative.

# source: { $p } starts at { $s } with { $forces_text_p_s }.
deploy = { $p } s'installe sur { $s } : { $forces_text_p_s }.

# source: { $p } starts with 1 { $r } in { $s }.
start_with = { $p } commence avec 1 { $r } dans { $s }.

# source: Frontiers
frontiers_for_two-name = Frontières

# source: First
frontiers_for_two-first-name = Premier joueur

# source: Second
frontiers_for_two-second-name = Deuxième joueur

# source: Mix Up 1
mix_up_1_for_two-name = Mêlée 1

# source: First
mix_up_1_for_two-first-name = Premier joueur

# source: Second
mix_up_1_for_two-second-name = Deuxième joueur

# source: Homelands
homelands_for_two-name = Terres natales

# source: First
homelands_for_two-first-name = Premier joueur

# source: Second
homelands_for_two-second-name = Deuxième joueur

# source: Mix Up 2
mix_up_2_for_two-name = Mêlée 2

# source: First
mix_up_2_for_two-first-name = Premier joueur

# source: Second
mix_up_2_for_two-second-name = Deuxième joueur

# source: Mix Up
mix_up_for_three-name = Mêlée

# source: First
mix_up_for_three-first-name = Premier joueur

# source: Second
mix_up_for_three-second-name = Deuxième joueur

# source: Third
mix_up_for_three-third-name = Troisième joueur

# source: Frontiers
frontiers_for_three-name = Frontières

# source: First
frontiers_for_three-first-name = Premier joueur

# source: Second
frontiers_for_three-second-name = Deuxième joueur

# source: Third
frontiers_for_three-third-name = Troisième joueur

# source: Homelands
homelands_for_three-name = Terres natales

# source: First
homelands_for_three-first-name = Premier joueur

# source: Second
homelands_for_three-second-name = Deuxième joueur

# source: Third
homelands_for_three-third-name = Troisième joueur

# source: Core Conflict
core_conflict_for_three-name = Conflit central

# source: First
core_conflict_for_three-first-name = Premier joueur

# source: Second
core_conflict_for_three-second-name = Deuxième joueur

# source: Third
core_conflict_for_three-third-name = Troisième joueur

# source: Mix Up 1
mix_up_1_for_four-name = Mêlée 1

# source: First
mix_up_1_for_four-first-name = Premier joueur

# source: Second
mix_up_1_for_four-second-name = Deuxième joueur

# source: Third
mix_up_1_for_four-third-name = Troisième joueur

# source: Fourth
mix_up_1_for_four-fourth-name = Quatrième joueur

# source: Mix Up 2
mix_up_2_for_four-name = Mêlée 2

# source: First
mix_up_2_for_four-first-name = Premier joueur

# source: Second
mix_up_2_for_four-second-name = Deuxième joueur

# source: Third
mix_up_2_for_four-third-name = Troisième joueur

# source: Fourth
mix_up_2_for_four-fourth-name = Quatrième joueur

# source: Frontiers
frontiers_for_four-name = Frontières

# source: First
frontiers_for_four-first-name = Premier joueur

# source: Second
frontiers_for_four-second-name = Deuxième joueur

# source: Third
frontiers_for_four-third-name = Troisième joueur

# source: Fourth
frontiers_for_four-fourth-name = Quatrième joueur

# source: Mix Up 3
mix_up_3_for_four-name = Mêlée 3

# source: First
mix_up_3_for_four-first-name = Premier joueur

# source: Second
mix_up_3_for_four-second-name = Deuxième joueur

# source: Third
mix_up_3_for_four-third-name = Troisième joueur

# source: Fourth
mix_up_3_for_four-fourth-name = Quatrième joueur

## ships.fronde

# source: { $p } places { $amount_number_ship } at { $s }.
place_ships = { $p } place { $amount_number_ship } sur { $s }.

# source: Place { $amount_min_wanted_p_supply_ship_ship } where?
place_ships_in_one_of = Où placer { $amount_min_wanted_p_supply_ship_ship } ?

# source: With only { $amount_p_supply_ship_ship } left, where does the next one go?
place_a_ship_in_each_of = Il ne vous reste que { $amount_p_supply_ship_ship } : où placer le prochain ?

## stealing.fronde

# source: { $thief } steals 1 { $r } from { $victim }.
steal_token = { $thief } vole 1 { $r } à { $victim }.

# source: { $thief } steals { $c } from { $c_holder }.
steal_card = { $thief } vole « { $c } » à { $c_holder }.

# source: Steal which { $r }?
steal_a = Quel jeton { $r } voler ?

# source: { $q }'s { $token_text_q_s }
steal_a-2 = Chez { $q }, le { $token_text_q_s }

# source: You have { $keys_text_left } to spend on raiding { $victim }.
raid = Vous avez { $keys_text_left } à dépenser pour votre raid contre { $victim }.

# source: Steal the { $token_text_victim_s }
raid-2 = Voler le { $token_text_victim_s }

# source: Steal { $c } ({ $keys_text_c_keys })
raid-3 = Voler « { $c } » ({ $keys_text_c_keys })

# source: End the raid
raid-4 = Terminer le raid

## turn.fronde

# source: between turns
Step-between_turns = entre deux tours

# source: opening
Step-opening = ouverture

# source: prelude
Step-prelude = prélude

# source: card actions
Step-card_actions = actions de la carte

# source: Before your Prelude and your actions:
open_turn = Avant votre Prélude et vos actions :

# source: Seize the initiative with your 7
open_turn-2 = Saisir l'initiative avec votre 7

# source: Seize the initiative: give up { $c }, face down
open_turn-3 = Saisir l'initiative en sacrifiant { $c }, face cachée

# source: None of these
open_turn-4 = Rien de tout cela

# source: (none is possible now)
spending_text = (impossible pour l'instant)

# source: Prelude: spend tokens and use Guild cards before your card's actions.
play_prelude = Prélude : dépensez des jetons et utilisez vos cartes Guilde avant les actions de votre carte.

# source: Spend the { $token_text_p_s }: { $spending_text_p_r }{ $wild_note_p_s_r }
play_prelude-2 = Dépenser le { $token_text_p_s } : { $spending_text_p_r }{ $wild_note_p_s_r }

# source: as { $r }
play_prelude-3 = en guise de { $r }

# source: { $p } spends 1 { $p_tokens_s }{ $otherwise }{ $wild_note_p_s_r }.
play_prelude-4 = { $p } dépense 1 { $p_tokens_s }{ $otherwise }{ $wild_note_p_s_r }.

# source: { $c }: { $c_prelude }
play_prelude-5 = { $c } : { $c_prelude }

# source: Spend a token for no effect
play_prelude-6 = Dépenser un jeton sans effet

# source: End the Prelude
play_prelude-7 = Terminer le Prélude

# source: Spend which token for no effect?
waste_token = Quel jeton dépenser sans effet ?

# source: The { $token_text_p_s }
waste_token-2 = Le { $token_text_p_s }

# source: { $p } spends 1 { $p_tokens_s } for no effect.
waste_token-3 = { $p } dépense 1 { $p_tokens_s } sans effet.

# source: Action { $number } of { $pips } ({ $list_allowed }):
play_card_actions = Action { $number } sur { $pips } ({ $list_allowed }) :

# source: End your turn
play_card_actions-2 = Terminer votre tour

# source: Your token's action ({ $list_allowed }):
act_with_token = Action de votre jeton ({ $list_allowed }) :

# source: Do nothing
act_with_token-2 = Ne rien faire

# source: { $p } takes no action with it.
act_with_token-3 = { $p } n'en tire aucune action.

## wording.fronde

# source: key
keys_text = clé

# source: keys
keys_text-2 = clés

# source: action
actions_text = action

# source: actions
actions_text-2 = actions

# source: { $d } die
dice_text = dé de { $d }

# source: { $d } dice
dice_text-2 = dés de { $d }

# source: { $ships } ({ $damaged } damaged)
fleet_text =
    { $ships } ({ $damaged } { $damaged ->
        [one] endommagé
       *[other] endommagés
    })

# source: damaged { $building_noun_b }
building_text =
    { $building_noun_b } { $building_noun_b-gender ->
        [f] endommagée
       *[m] endommagé
    }
    .gender =
        { $building_noun_b-gender ->
            [f] f
           *[m] m
        }

# source: { $building_text_b } (used this turn)
target_text =
    { $building_text_b } (déjà { $building_text_b-gender ->
        [f] utilisée
       *[m] utilisé
    } ce tour-ci)
    .gender =
        { $building_text_b-gender ->
            [f] f
           *[m] m
        }

# source: { $s }: { $occupants_text_s }
system_text = { $s } : { $occupants_text_s }
    .vers = vers { $s } : { $occupants_text_s }

# source: { $p_tokens_s } in { $s } ({ $keys_text_s_keys })
token_text = jeton { $p_tokens_s } de { $s } ({ $keys_text_s_keys })

# source: no agents
agents_text = aucun agent

# source: none
trophies_text = aucun

# source: { $amount_p_trophies_owner_x_x } of { $owner }
loot_text = { $amount_p_trophies_owner_x_x } de { $owner }

# source: { $p_captives_q } of { $q }
captives_text = { $p_captives_q } de { $q }

# source: none
captives_text-2 = aucun

# source: { $c } ({ $actions_text_c_pips }: { $list_c_suit_actions })
action_card_text = { $c } ({ $actions_text_c_pips } : { $list_c_suit_actions })

# source: { $p } uses { $card }.
announce = { $p } utilise la carte « { $card } ».

## pack.toml

# source: Arcs, the board game by Cole Wehrle (Leder Games), for 2 to 4 players. An unofficial version, for those who know its rules. Lead in the ambitions that are declared, to end with the most Power.
pack-description = Arcs, le jeu de plateau de Cole Wehrle (Leder Games), de 2 à 4 joueurs. Une version non officielle, pour qui en connaît les règles. Menez dans les ambitions déclarées pour finir avec le plus de Pouvoir.
