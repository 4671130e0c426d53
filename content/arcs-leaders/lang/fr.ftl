### Traduction écrite par un modèle.

## draft.fronde

# source: leader[s]
leader-phrase = dirigeant[s]

# source: first token
leader-first_token-label = premier jeton

# source: second token
leader-second_token-label = second jeton

# source: building at A
leader-building_a-label = bâtiment en A

# source: building at B
leader-building_b-label = bâtiment en B

# source: ships at A
leader-ships_a-label = vaisseaux en A

# source: ships at B
leader-ships_b-label = vaisseaux en B

# source: ships at C
leader-ships_c-label = vaisseaux en C

# source: lore card[s]
lore-phrase = carte[s] Savoir
    .gender = f

# source: the holder of { $self }
lore-holder-phrase = le détenteur de { $self }

# source: { $value } holds { $self }
lore-holder-is = { $value } détient { $self }

# source: { $p } acts as the { $leader_of_p }.
announce_leader = { $p } agit en tant que « { $leader_of_p } ».

# source: { $ranked_spot_rank } will start at { $spot_a } (A), { $spot_b } (B) and { $spot_c } (C).
deploy_players = Positions de départ de { $ranked_spot_rank } : { $spot_a } (A), { $spot_b } (B) et { $spot_c } (C).

# source: The leaders to draft are { $leaders_on_offer }. The lore cards are { $lore_on_offer }.
turn_up_cards = Dirigeants proposés : { $leaders_on_offer }. Cartes Savoir proposées : { $lore_on_offer }.

# source: Draft a card.
draft_one = Choisissez une carte.

# source: Leader, { $l }: { $l_text } { $start_text_l }
draft_one-2 = { $l } (dirigeant). { $l_text } { $start_text_l }

# source: { $p } drafts the { $l }.
draft_one-3 = { $p } choisit le { $l }.

# source: Lore, { $l }: { $l_text }
draft_one-4 = { $l } (savoir). { $l_text }

# source: { $p } drafts { $l }.
draft_one-5 = { $p } choisit « { $l } ».

# source: Starts with { $l_first_token } and { $l_second_token }; A: { $a }; B: { $b }; C: { $amount_l_ships_c_ship }.
start_text = Commence avec 1 { $l_first_token } et 1 { $l_second_token } ; A : { $a } ; B : { $b } ; C : { $amount_l_ships_c_ship }.

# source: To draft: { $l } (leader). { $l_text } { $start_text_l }
on_showing_cards = À choisir : { $l } (dirigeant). { $l_text } { $start_text_l }

# source: To draft: { $l } (lore). { $l_text }
on_showing_cards-2 = À choisir : { $l } (savoir). { $l_text }

# source: { $p }: { $l } (leader). { $l_text }
on_showing_cards-3 = { $p } : { $l } (dirigeant). { $l_text }

# source: { $p }: { $l } (lore). { $l_text }
on_showing_cards-4 = { $p } : { $l } (savoir). { $l_text }

# source: To draft
on_page = À choisir

# source: leader
on_page-2 = dirigeant

# source: lore
on_page-3 = savoir

# source: in { $s }
draw_starts = {" "}dans { $s }

# source: A
draw_starts-2 = A

# source: B
draw_starts-3 = B

# source: C
draw_starts-4 = C

# source: { $p }'s start { $letter }{ $note }
draw_start = départ { $letter } de { $p }{ $note }

# source: leader
on_drawing_player = dirigeant

# source: lore
on_drawing_player-2 = savoir

## leaders.fronde

# source: In defence, is never ransacked and may Influence after losing a piece. Paid a place lower in Tyrant.
elder-text = En défense, ne subit jamais de pillage et peut Influencer après avoir perdu une pièce. Est récompensé un rang plus bas pour l'ambition Tyran.

# source: Elder
elder-name = Ancien

# source: Gains 1 Psionic with the Tax of a Copy or Pivot. Starts with Outrage in Material and Fuel.
mystic-text = Gagne 1 Psionique quand il Taxe en Copiant ou en Pivotant. Commence sous Outrage de types Matériau et Carburant.

# source: As the { $self }, { $p } starts with Outrage in Material and Fuel.
mystic-seated = En tant que « { $self } », { $p } commence sous Outrage de types Matériau et Carburant.

# source: Mystic
mystic-name = Mystique

# source: Fuel-Drinker
fuel_drinker-name = Buveur de carburant

# source: Gains 1 Fuel with the Tax of a Copy or Pivot. Loses all Fuel after Tycoon is scored.
fuel_drinker-text = Gagne 1 Carburant quand il Taxe en Copiant ou en Pivotant. Perd tout son Carburant après le décompte de l'ambition Magnat.

# source: As the { $self }, { $p } loses all Fuel.
fuel_drinker-on_scoring_done = En tant que « { $self } », { $p } perd tout son Carburant.

# source: May gain any token on declaring. Can only Tax with control, even their own cities.
upstart-text = Peut gagner un jeton de son choix en déclarant une ambition. Ne peut Taxer que là où il a le contrôle, même ses propres cités.

# source: Upstart: gain a resource?
upstart-on_declared = Parvenu : gagner une ressource ?

# source: Upstart
upstart-name = Parvenu

# source: Attacks with up to 2 more dice, and never fewer than 2. Moves 2 ships at most.
rebel-text = En attaque, peut prendre 2 dés de plus, et en lance toujours au moins 2. Déplace 2 vaisseaux au plus.

# source: As the { $self }, { $attacker } may take 2 more dice.
rebel-on_battle_begins = En tant que « { $self } », { $attacker } peut prendre 2 dés de plus.

# source: Rebel
rebel-name = Rebelle

# source: May Move just before or after the Battle of a Copy or Pivot. Paid a place lower in Empath.
warrior-text = Quand il Combat en Copiant ou en Pivotant, peut Déplacer juste avant ou juste après. Est récompensé un rang plus bas pour l'ambition Empathe.

# source: Warrior: Move first, then Battle
warrior-move_first = Guerrier : Déplacer d'abord, puis Combattre

# source: Warrior
warrior-name = Guerrier

# source: May Influence just before or after the Secure of a Copy or Pivot. Gives away a Guild card to declare.
feastbringer-text = Quand il Sécurise en Copiant ou en Pivotant, peut Influencer juste avant ou juste après. Doit donner une carte Guilde pour déclarer une ambition.

# source: Feastbringer: Influence { $c } [{ $agents_text_c }] first, then Secure
feastbringer-influence_first = Amphitryon : Influencer d'abord « { $c } » [{ $agents_text_c }], puis Sécuriser

# source: Feastbringer
feastbringer-name = Amphitryon

# source: May Influence every Court card on declaring. Needs 2 agents to Secure a Guild card.
demagogue-text = Peut Influencer chaque carte de la Cour en déclarant une ambition. Il lui faut 2 agents pour Sécuriser une carte Guilde.

# source: Demagogue
demagogue-name = Démagogue

# source: As the { $l }, { $p } was paid a place lower in { $a }.
tell_demotion = En tant que « { $l } », { $p } recule d'une place dans l'ambition { $a }.

# source: { $feastbringer }: to declare, give which Guild card to { $rival }?
give_a_card = { $feastbringer } : pour déclarer, quelle carte Guilde donnez-vous à { $rival } ?

# source: As the { $feastbringer }, { $p } gives { $c } to { $rival }.
give_a_card-2 = En tant que « { $feastbringer } », { $p } donne « { $c } » à { $rival }.

# source: Demagogue: you may Influence each Court card once.
canvass = Démagogue : vous pouvez Influencer une fois chaque carte de la Cour.

# source: Influence { $c } [{ $agents_text_c }]
canvass-2 = Influencer « { $c } » [{ $agents_text_c }]

# source: No more
canvass-3 = S'en tenir là

## battle.fronde

# source: Signal Breaker
signal_breaker-name = Brouilleur de signaux

# source: When you attack with no damaged ship, ignore 1 intercept.
signal_breaker-text = Quand vous attaquez sans vaisseau endommagé, ignorez 1 interception.

# source: { $attacker } will ignore 1 intercept through { $self }.
signal_breaker-on_battle_begins = { $attacker } ignorera 1 interception grâce à la carte « { $self } ».

# source: Railgun Arrays
railgun_arrays-name = Canons électromagnétiques

# source: When you defend with a fresh ship, the attacker takes 1 hit before picking dice.
railgun_arrays-text = Quand vous défendez avec un vaisseau intact, l'attaquant subit 1 touche avant de choisir ses dés.

# source: { $defender }'s Railgun Arrays fire first.
railgun_arrays-on_battle_begins = Les Canons électromagnétiques de { $defender } tirent les premiers.

# source: Mirror Plating
mirror_plating-name = Blindage miroir

# source: When you defend against any assault die, the roll has 1 more intercept.
mirror_plating-text = Quand vous défendez contre au moins un dé d'assaut, le jet compte 1 interception de plus.

# source: { $defender } adds 1 intercept through { $mirror_plating }.
on_dice_rolled = { $defender } ajoute 1 interception grâce à la carte « { $mirror_plating } ».

# source: Seeker Torpedoes
seeker_torpedoes-name = Torpilles à tête chercheuse

# source: When you attack, reroll up to 1 assault die for each fresh attacking ship.
seeker_torpedoes-text = Quand vous attaquez, relancez jusqu'à 1 dé d'assaut par vaisseau attaquant intact.

# source: Repair Drones
repair_drones-name = Drones de réparation

# source: After you attack, 1 of your attacking ships is repaired.
repair_drones-text = Après votre attaque, 1 de vos vaisseaux attaquants est réparé.

# source: Hidden Harbors
hidden_harbors-name = Ports cachés

# source: Your ships are always built fresh. No raid dice against you where you have a fresh starport.
hidden_harbors-text = Vos vaisseaux sont toujours construits intacts. Aucun dé de raid contre vous là où vous avez un spatioport intact.

# source: { $defender } is safe from raid dice through { $self }.
hidden_harbors-on_battle_begins = { $defender } est à l'abri des dés de raid grâce à la carte « { $self } ».

# source: Galactic Rifles
galactic_rifles-name = Fusils galactiques

# source: In place of a Battle, roll up to 1 skirmish die for each fresh ship in a system, at a system next to it.
galactic_rifles-text = Au lieu de Combattre, lancez jusqu'à 1 dé d'escarmouche par vaisseau intact d'un système, contre un système voisin.

# source: { $self }: Fire from { $s } ({ $s_fresh_p } fresh)
galactic_rifles-fire_rifles =
    { $self } : Tirer depuis { $s } ({ $s_fresh_p } { $s_fresh_p ->
        [one] vaisseau intact
       *[other] vaisseaux intacts
    })

# source: { $galactic_rifles }: fire at whom?
fire_rifles = { $galactic_rifles } : sur qui tirer ?

# source: { $q } at { $s }: { $forces_text_q_s }
fire_rifles-2 = { $q } sur { $s } : { $forces_text_q_s }

# source: { $p } fires { $galactic_rifles } from { $from } at { $q } at { $s }.
fire_rifles-3 = Depuis { $from }, { $p } ouvre le feu contre { $q } sur { $s } (« { $galactic_rifles } »).

## building.fronde

# source: Tool-Priests
tool_priests-name = Prêtres de l'outil

# source: Once a turn, in place of a Build, build a ship at any city that you control.
tool_priests-text = Une fois par tour, à la place d'une action Construire, construisez un vaisseau dans n'importe quelle cité que vous contrôlez.

# source: { $self }: Summon a ship at { $s }{ $build_note_p_ship_s }
tool_priests-summon = { $self } : Invoquer un vaisseau sur { $s }{ $build_note_p_ship_s }

# source: Gate Ports
gate_ports-name = Escales des portes

# source: Build starports at gates. Capture an agent of any rival who moves into one that you hold fresh and control.
gate_ports-text = Construisez des spatioports aux portes. Capturez un agent de tout rival qui entre dans une porte que vous contrôlez et où vous en avez un intact.

# source: { $self }: Build a starport at { $s }{ $build_note_p_starport_s }
gate_ports-build_gate_port = { $self } : Construire un spatioport sur { $s }{ $build_note_p_starport_s }

# source: Gate Stations
gate_stations-name = Stations des portes

# source: Build cities at gates. Such a city has the type of every planet with a city in its cluster.
gate_stations-text = Construisez des cités aux portes. Une telle cité a le type de chaque planète de son secteur qui porte une cité.

# source: { $self }: Build a city at { $s }{ $build_note_p_city_s }
gate_stations-build_gate_city = { $self } : Construire une cité sur { $s }{ $build_note_p_city_s }

# source: Cloud Cities
cloud_cities-name = Cités flottantes

# source: Build 1 city on a planet without using its room, by paying a token of its type.
cloud_cities-text = Construisez 1 cité sur une planète sans y occuper de place, en payant un jeton de son type.

# source: { $self }: Build a city at { $s }, for 1 { $s_resource }{ $build_note_p_city_s }
cloud_cities-build_cloud_city = { $self } : Construire une cité sur { $s }, pour 1 { $s_resource }{ $build_note_p_city_s }

# source: cloud city
cloud_cities-modify_building_noun = cité flottante
    .gender = f

# source: Living Structures
living_structures-name = Structures vivantes

# source: In place of a Build, Tax a city of yours. In place of a Repair, swap a city and a starport.
living_structures-text = Au lieu de Construire, Taxez l'une de vos cités. Au lieu de Réparer, changez une cité en spatioport, ou l'inverse.

# source: { $self }: Nurture, to Tax your { $building_text_b } at { $b_system }
living_structures-nurture = { $self } : Nourrir, pour Taxer votre { $building_text_b } sur { $b_system }

# source: { $self }: Prune, to swap your { $target_text_b } at { $b_system } for a { $other_kind_b }
living_structures-prune = { $self } : Tailler, pour remplacer votre { $target_text_b } sur { $b_system } par un { $other_kind_b }

# source: Ancient Holdings
ancient_holdings-name = Domaines ancestraux

# source: You have one more resource slot, which takes 4 keys to raid.
ancient_holdings-text = Vous avez un emplacement de ressource de plus, où voler un jeton coûte 4 clés.

# source: the ancient slot
ancient_slot-name = emplacement ancestral
    .dans = dans l'emplacement ancestral
    .de = de l'emplacement ancestral

# source: { $cloud_cities }: pay with which token?
build_cloud_city = { $cloud_cities } : avec quel jeton payer ?

# source: The { $token_text_p_slot }
build_cloud_city-2 = Le { $token_text_p_slot }

# source: { $p } pays 1 { $p_tokens_slot } for a cloud city.
build_cloud_city-3 = { $p } paie 1 { $p_tokens_slot } pour une cité flottante.

# source: { $p } prunes a { $old_piece } at { $old_system } into a { $other_kind_old }.
prune = { $p } transforme un { $old_piece } en { $other_kind_old } sur { $old_system }.

## movement.fronde

# source: Sprinter Drives
sprinter_drives-name = Moteurs de sprint

# source: After you Move, fresh ships that moved and are together may Move once more.
sprinter_drives-text = Après votre déplacement, des vaisseaux intacts qui ont bougé et se trouvent ensemble peuvent se déplacer une fois de plus.

# source: Sprinter Drives: the fresh ships that moved may Move again.
sprint = Moteurs de sprint : les vaisseaux intacts qui ont bougé peuvent repartir.

# source: Move from { $s }: { $amount_s_sprinters_p_ship }
sprint-2 = Déplacer depuis { $s } : { $amount_s_sprinters_p_ship }

# source: Leave them where they are
sprint-3 = Les laisser où ils sont

## pairs.fronde

# source: { $leader_of_p }: take a free Influence?
free_influence = { $leader_of_p } : Influencer gratuitement ?

# source: Influence { $c } [{ $agents_text_c }]
free_influence-2 = Influencer « { $c } » [{ $agents_text_c }]

# source: { $leader_of_p }: take a free Move?
free_move = { $leader_of_p } : faire un déplacement gratuit ?

# source: { $leader_of_p }: now Secure.
influence_then_secure = { $leader_of_p } : Sécurisez maintenant une carte.

# source: Secure { $c } [{ $agents_text_c }]
influence_then_secure-2 = Sécuriser « { $c } » [{ $agents_text_c }]

# source: { $leader_of_p }: Move first. It has to leave you a Battle to fight.
charge = { $leader_of_p } : déplacez-vous d'abord. Il doit vous rester un combat à livrer.

# source: { $leader_of_p }: now Battle.
charge-2 = { $leader_of_p } : combattez maintenant.

## pack.toml

# source: Leaders and Lore for Arcs: 8 leaders, 14 lore cards and their draft.
pack-description = Dirigeants et Savoirs pour Arcs : 8 dirigeants, 14 cartes de savoir et leur tirage.
