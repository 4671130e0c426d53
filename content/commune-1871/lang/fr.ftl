### Traduction écrite par un modèle.

## cannon.fronde

# source: the number of cannon in { $self }
district-cannon-phrase = le nombre de canons dans { $self }

# source: { $amount } more cannon in { $self }
district-cannon-more = { $amount } canon[s] de plus dans { $self }

# source: { $amount } cannon fewer in { $self }
district-cannon-less = { $amount } canon[s] de moins dans { $self }

# source: { $amount } cannon or more stand[s|] in { $self }
district-cannon-least = il y a au moins { $amount } canon[s] dans { $self }

# source: there is no cannon in { $self }
district-cannon-none = il n'y a aucun canon dans { $self }

# source: cannon
district-cannon-label = canons

# source: Cannon
manning_the_cannon-name = Les canons

# source: Cannon stand in districts and belong to nobody. A side mans them if it has an armed unit there, and either holds the district or faces no armed enemy in it. Manned cannon, up to { $battery_size }, each add a point of Strength in an assault there, and can bombard a bordering district. A hauler takes one with it to a bordering district, and a horse team takes { $team_load }, unless the enemy mans them.
manning_the_cannon-text = Les canons sont parqués dans les quartiers et n'appartiennent à personne. Un camp les sert s'il y a une unité armée, et s'il tient le quartier ou n'y trouve aucun ennemi armé. Les canons servis, jusqu'à { $battery_size }, ajoutent chacun un point de Force dans un assaut sur place, et peuvent bombarder un quartier voisin. Une unité de trait en emmène un dans un quartier voisin, et un attelage { $team_load }, sauf si l'adversaire les sert.

# source: Ramparts
the_ramparts-name = Les remparts

# source: While the Commune holds a district on the ramparts and has a barricade in it, the Government's units cannot enter it from a suburb, unless they are hidden.
the_ramparts-text = Tant que la Commune tient un quartier des remparts et y a une barricade, les unités du Gouvernement ne peuvent y entrer depuis la banlieue, à moins d'être cachées.

# source: { $s } has an armed unit in { $d }
is_armed_in-phrase = { $s } a une unité armée dans { $d }

# source: { $s } has no armed unit in { $d }
is_armed_in-not = { $s } n'a aucune unité armée dans { $d }

# source: { $s } is the stronger in { $d }
outnumbers-phrase = { $s } a l'avantage de la Force dans { $d }

# source: { $s } is not the stronger in { $d }
outnumbers-not = { $s } n'a pas l'avantage de la Force dans { $d }

# source: { $s } mans cannon in { $d }
mans_cannon-phrase = { $s } sert des canons dans { $d }

# source: { $s } mans no cannon in { $d }
mans_cannon-not = { $s } ne sert aucun canon dans { $d }

# source: the number of cannon that { $s } mans in { $d } ({ $battery_size } at most)
battery-phrase = le nombre de canons que sert { $s } dans { $d } ({ $battery_size } au plus)

# source: the number of cannon in districts held by { $s }
cannon_held-phrase = le nombre de canons dans les quartiers que tient { $s }

# source: the districts held by { $s } have at least { $amount } cannon
cannon_held-least = les quartiers que tient { $s } comptent au moins { $amount } canon[s]

# source: the number of cannon hauled by { $u }
load_of-phrase = le nombre de canons que traîne { $u }

# source: { $u } hauls { $amount } more cannon
load_of-more = { $u } traîne { $amount } canon[s] de plus

# source: { $u } hauls { $amount } cannon fewer
load_of-less = { $u } traîne { $amount } canon[s] de moins

# source: { $s } mans cannon in { $from }, and its enemy holds or has a unit in { $to }, next door
can_fire_on-phrase = { $s } sert des canons dans { $from }, et son adversaire tient ou occupe { $to }, juste à côté

# source: { $s } cannot fire cannon from { $from } on { $to }
can_fire_on-not = { $s } ne peut pas tirer au canon depuis { $from } sur { $to }

# source: the weight of fire of { $s } from { $from } ({ $shell_influence } for each cannon manned)
shelling-phrase = la puissance de feu de { $s } depuis { $from } ({ $shell_influence } par canon servi)

# source: { $amount } more influence for each bombardment by { $s } from { $from }
shelling-more = { $amount } d'influence de plus pour chaque bombardement de { $s } depuis { $from }

# source: take cannon from { $from } to { $to }, up to { $wanted }
shift_cannon-phrase = emmenez des canons de { $from } vers { $to }, jusqu'à concurrence de { $wanted }

# source: army's guns
on_page = pièces de l'armée

# source: Guard's guns
on_page-2 = pièces de la Garde

# source: guns unmanned
on_page-3 = sans servants

# source: Cannon in { $d }: { $d_cannon }, manned by you.
on_board = Canons dans { $d } : { $d_cannon }, servis par vous.

# source: Cannon in { $d }: { $d_cannon }, manned by the enemy.
on_board-2 = Canons dans { $d } : { $d_cannon }, servis par l'adversaire.

# source: Cannon in { $d }: { $d_cannon }, unmanned.
on_board-3 = Canons dans { $d } : { $d_cannon }, sans servants.

## chapter.fronde

# source: The Paris Commune
paris_commune-name = La Commune de Paris

# source: Spring 1871. France has lost the war, and Paris has come out of the siege hungry, armed and unwilling to obey an Assembly of monarchists. For seventy-two days the city governs itself.
paris_commune-text = Printemps 1871. La France a perdu la guerre, et Paris sort du siège affamé, armé et peu disposé à obéir à une Assemblée de monarchistes. Pendant soixante-douze jours, la ville se gouverne elle-même.

# source: the Commune
revolution-name = la Commune

# source: the Government
law-name = le Gouvernement

# source: A unit that arrives in the open is shaken for the turn, so an attack is best made the turn after. The Line in March, and the Fédérés afterwards, settle at { $indiscipline } less loyalty than other factions, and so refuse orders. Each side has an upgrade that puts an end to that.
discipline-text = Une unité qui arrive à découvert est sous le choc pour le tour : mieux vaut attaquer au tour suivant. La loyauté de la Ligne en mars, puis celle des Fédérés, se fixe { $indiscipline } points plus bas que celle des autres factions, d'où des refus d'obéir. Chaque camp a une amélioration qui y met fin.

# source: Discipline
discipline-name = La discipline

# source: A street holds only so many. In one district, a side's Strength counts for half beyond { $frontage }, and so does the influence that it gains there each turn.
narrow_streets-text = Une rue ne contient qu'un nombre d'hommes limité. Dans un même quartier, la Force d'un camp compte pour moitié au-delà de { $frontage }, tout comme l'influence qu'il y gagne à chaque tour.

# source: Narrow streets
narrow_streets-name = Rues étroites

# source: { $amount }, counting for half beyond { $frontage }
crowded-phrase = { $amount }, en ne comptant que pour moitié ce qui dépasse { $frontage }

# source: A side recruits and builds only in the districts that it holds. The Commune may also do so in a working quarter that nobody holds.
enlistment-text = Un camp ne recrute et ne construit que dans les quartiers qu'il tient. La Commune le peut aussi dans un quartier populaire que personne ne tient.

# source: Enlistment
enlistment-name = L'enrôlement

## demands.fronde

# source: The thirty sous
thirty_sous-name = Les trente sous

# source: With the workshops shut, a guard's pay feeds his family.
thirty_sous-text = Les ateliers sont fermés, et la solde du garde nourrit sa famille.

# source: Each battalion wants back the guns that it subscribed for.
our_own_cannon-text = Chaque bataillon réclame les pièces pour lesquelles il a souscrit.

# source: Our own cannon
our_own_cannon-name = Nos canons

# source: Free Blanqui
free_blanqui-name = Libérez Blanqui

# source: They would give every hostage for that one old man.
free_blanqui-text = Ils donneraient tous les otages pour ce seul vieillard.

# source: No night work in the bakeries
no_night_baking-name = Plus de travail de nuit au fournil

# source: The journeymen would like to see daylight.
no_night_baking-text = Les ouvriers boulangers voudraient voir le jour.

# source: It is not only palaces that burn.
spare_our_homes-text = Il n'y a pas que les palais qui brûlent.

# source: Spare our homes
spare_our_homes-name = Épargnez nos maisons

# source: The men were marched out with nothing to eat.
soup_and_bread-text = On a fait marcher les hommes le ventre vide.

# source: Soup and bread
soup_and_bread-name = La soupe et le pain

# source: No terms with Paris
no_terms-name = Pas d'accord avec Paris

# source: The Right shouts down anyone who speaks of conciliation.
no_terms-text = La droite couvre de cris quiconque parle de conciliation.

# source: The deputies find Monsieur Thiers very slow.
show_us_a_victory-text = Les députés trouvent monsieur Thiers bien lent.

# source: Show us a victory
show_us_a_victory-name = Montrez-nous une victoire

# source: Letters of denunciation arrive by the sackful.
lists_of_suspects-text = Les lettres de dénonciation arrivent par sacs entiers.

# source: Lists of suspects
lists_of_suspects-name = Des listes de suspects

# source: Guns for the Guard
guns_for_the_guard-name = Des canons pour la Garde

# source: The Guard is not to be outgunned in its own city.
guns_for_the_guard-text = La Garde ne sera pas la moins bien armée dans sa propre ville.

# source: The families in the cellars have been given a promise.
fires_out-text = On l'a promis aux familles réfugiées dans les caves.

# source: Fires out
fires_out-name = Éteindre les incendies

# source: Captured cannon are to be paraded at Versailles.
guns_for_the_army-text = Les pièces prises défileront à Versailles.

# source: Guns for the army
guns_for_the_army-name = Des canons pour l'armée

## factions.fronde

# source: the Fédérés
federes-name = les Fédérés

# source: The battalions of the National Guard elect their officers, and debate their orders.
federes-text = Les bataillons de la Garde nationale élisent leurs officiers et discutent leurs ordres.

# source: the Blanquists
blanquists-name = les Blanquistes

# source: Their chief was arrested the day before the rising, and they want it led with a hard hand.
blanquists-text = Leur chef a été arrêté la veille du soulèvement, qu'ils veulent mener d'une main de fer.

# source: the Workers' Societies
societies-name = les Sociétés ouvrières

# source: Trade unions, clubs and sections of the International.
societies-text = Chambres syndicales, clubs et sections de l'Internationale.

# source: the Line
line-name = la Ligne

# source: Beaten conscripts, who had hoped to be home by now.
line-text = Des conscrits vaincus, qui espéraient être déjà rentrés chez eux.

# source: the Police
police-name = la Police

# source: The Empire's gendarmes and constables, under a new name.
police-text = Les gendarmes et les sergents de ville de l'Empire, sous un autre nom.

# source: the Assembly
assembly-name = l'Assemblée

# source: Elected in February to make peace, it is rural, royalist and afraid of Paris.
assembly-text = Élue en février pour faire la paix, elle est rurale, royaliste, et a peur de Paris.

# source: the Prussians
prussians-name = les Prussiens

# source: They hold the northern and eastern forts, and want a government that can pay the indemnity.
prussians-text = Ils tiennent les forts du nord et de l'est, et veulent un gouvernement capable de payer l'indemnité.

# source: the Conciliators
mayors-name = les Conciliateurs

# source: Mayors, deputies and Freemasons, who go back and forth in search of terms.
mayors-text = Maires, députés et francs-maçons, qui vont et viennent en quête d'un accord.

## fire.fronde

# source: the number of turns of fire left in { $self }
district-fire-phrase = le nombre de tours d'incendie restants dans { $self }

# source: the fire in { $self } lasts { $amount } more turn[s]
district-fire-more = l'incendie dure { $amount } tour[s] de plus dans { $self }

# source: the fire in { $self } lasts { $amount } turn[s] less
district-fire-less = l'incendie dure { $amount } tour[s] de moins dans { $self }

# source: { $self } will burn for { $amount } turn[s] or more
district-fire-least = il reste au moins { $amount } tour[s] d'incendie dans { $self }

# source: no fire burns in { $self }
district-fire-none = rien ne brûle dans { $self }

# source: turns of fire
district-fire-label = tours d'incendie

# source: { $self } is gutted
district-gutted-phrase = le feu a ravagé { $self }

# source: { $self } is not gutted
district-gutted-not = le feu n'a pas ravagé { $self }

# source: gutted by fire
district-gutted-with = en ruines

# source: not gutted by fire
district-gutted-without = encore debout

# source: gutted
district-gutted-label = en ruines

# source: Fire
fires-name = L'incendie

# source: A fire burns for { $fire_turns } turns, counting the one on which it starts. Nobody can enter a burning district, or recruit or build there, and its influence does not move by itself. At the end of each turn a fire has a { $fire_spread } chance of spreading to a bordering district inside the walls, whoever holds it. One that burns out leaves its district gutted: its buildings are lost, it pays nothing, and it cannot burn again.
fires-text = Un incendie dure { $fire_turns } tours, en comptant celui où il éclate. Nul ne peut entrer dans un quartier en feu, ni y recruter ou y construire, et l'influence n'y bouge pas d'elle-même. À la fin de chaque tour, un incendie a { $fire_spread } de chances de gagner un quartier voisin dans les murs, quel que soit le camp qui le tient. S'il s'éteint de lui-même, il laisse le quartier en ruines : ses bâtiments sont perdus, il ne rapporte plus rien et ne peut plus brûler.

# source: { $d } is burning
is_burning-phrase = un incendie brûle dans { $d }

# source: { $d } is not burning
is_burning-not = rien ne brûle dans { $d }

# source: on fire
is_burning-with = en feu

# source: not on fire
is_burning-without = sans incendie

# source: { $d } is neither burning nor gutted
can_burn-phrase = le feu a épargné { $d }

# source: { $d } is burning or gutted
can_burn-not = le feu a touché { $d }

# source: untouched by fire
can_burn-with = sans incendie ni ruines

# source: touched by fire
can_burn-without = en feu ou en ruines

# source: the number of districts burning or gutted
districts_burnt-phrase = le nombre de quartiers en feu ou en ruines

# source: set fire to { $d }
ignite-phrase = incendiez { $d }

# source: Fire breaks out in { $d }.
ignite = Un incendie éclate dans { $d }.

# source: the fire in { $d } may spread, then burns down by a turn
burn-phrase = l'incendie peut se propager depuis { $d }, puis baisse d'un tour

# source: The fire in { $d } burns itself out.
burn = L'incendie s'éteint de lui-même dans { $d }.

# source: on fire
on_page-4 = en feu

# source: Fire
on_page-5 = Feu

# source: gutted
on_page-6 = en ruines

# source: Fire in { $d }. Turns left: { $d_fire }.
on_board-4 = Incendie dans { $d }. Tours restants : { $d_fire }.

# source: Gutted by fire: { $d }.
on_board-5 = En ruines : { $d }.

## flight.fronde

# source: the families of { $self } have left
district-emptied-phrase = les familles de { $self } sont parties

# source: the families of { $self } have not left
district-emptied-not = les familles de { $self } ne sont pas parties

# source: emptied of families
district-emptied-with = dont les familles sont parties

# source: not emptied of families
district-emptied-without = dont les familles ne sont pas parties

# source: emptied
district-emptied-label = évacué

# source: the number of convoys that have got away
convoys_away-phrase = le nombre de convois partis

# source: { $amount } more convoy[s] [gets|get] away
convoys_away-more = { $amount } convoi[s] de plus [part|partent]

# source: at least { $amount } convoy[s] [has|have] got away
convoys_away-least = au moins { $amount } convoi[s] [est parti|sont partis]

# source: convoys away
convoys_away-label = convois partis

# source: Getting away
flight-name = La fuite

# source: Families leave a district only when the army holds one next to it, and only once; the way out serves one district every other turn. Two convoys get away, one more for each barricade there, and two more if a fire next door holds the army up, to { $most_convoys } at most. The district then leans less to the Commune. Nobody leaves while the streets are closed next door, nor on the last turn, when the Prussians shut the way out.
flight-text = Les familles ne quittent un quartier que si l'armée en tient un voisin, et une seule fois ; le passage ne sert qu'à un quartier tous les deux tours. Deux convois partent, plus un par barricade sur place, et deux de plus si un incendie voisin retarde l'armée, sans dépasser { $most_convoys }. Le quartier penche ensuite moins pour la Commune. Personne ne part tant que les rues d'un quartier voisin sont bouclées, ni au dernier tour, où les Prussiens ferment le passage.

# source: the number of convoys that can leave { $d } (2, plus 1 for each barricade, plus 2 for a fire next door; { $most_convoys } at most)
convoys_from-phrase = le nombre de convois qui peuvent quitter { $d } (2, plus 1 par barricade, plus 2 pour un incendie voisin ; { $most_convoys } au plus)

# source: it is not yet the last turn
is_the_way_out_open-phrase = ce n'est pas encore le dernier tour

# source: it is the last turn
is_the_way_out_open-not = c'est le dernier tour

# source: Through the courtyards and eastward, while the barricade still holds.
get_the_families_out-text = Par les cours et vers l'est, tant que la barricade tient.

# source: Get the families out
get_the_families_out-name = Faire partir les familles

# source: Convoys away: { $convoys_away } of { $convoys_needed }.
on_board-6 = Convois partis : { $convoys_away } sur { $convoys_needed }.

# source: families gone
on_page-7 = évacué

## 1_the_cannon.fronde

# source: the number of spare cannon saved in March
cannon_saved-phrase = le nombre de canons de réserve sauvés en mars

# source: cannon saved for April
cannon_saved-label = canons sauvés pour avril

# source: the number of cannon in the western districts
cannon_in_the_west-phrase = le nombre de canons dans les quartiers de l'ouest

# source: the western districts have at least { $amount } cannon
cannon_in_the_west-least = les quartiers de l'ouest comptent au moins { $amount } canon[s]

# source: there is no cannon in the western districts
cannon_in_the_west-none = il n'y a aucun canon dans les quartiers de l'ouest

# source: the number of soldiers in working quarters with { $wearing_unrest } unrest or more
soldiers_among_the_people-phrase = le nombre de soldats dans les quartiers populaires où l'agitation atteint { $wearing_unrest }

# source: { $s } holds two of Montmartre, the Boulevards and the Hôtel de Ville
holds_the_city-phrase = { $s } tient deux quartiers parmi Montmartre, les Boulevards et l'Hôtel de Ville

# source: General Lecomte is in a western district
is_lecomte_safe-phrase = le général Lecomte est dans un quartier de l'ouest

# source: On 18 March the Government recruits and builds only in the western districts and the suburbs. Each turn the Line loses a point of loyalty for each soldier in a working quarter with { $wearing_unrest } unrest or more. A charge or a raid costs it 10, and moves Opinion by 3 toward the Commune. Warrants succeed far less often in a working quarter.
among_the_people-text = Le 18 mars, le Gouvernement ne recrute et ne bâtit que dans les quartiers de l'ouest et en banlieue. À chaque tour, la Ligne perd un point de loyauté par soldat dans un quartier populaire où l'agitation atteint { $wearing_unrest }. Une charge ou une descente lui en coûte 10, et fait glisser l'Opinion de 3 vers la Commune. Les mandats aboutissent bien plus rarement dans un quartier populaire.

# source: Among the people
among_the_people-name = Au milieu du peuple

# source: Cannon
on_page-8 = Canons

# source: Commune
on_page-9 = Commune

# source: Government
on_page-10 = Gouvernement

# source: In the west (of 5)
on_page-11 = À l'ouest (sur 5)

# source: The Line
on_page-12 = La Ligne

# source: Would fraternise (%)
on_page-13 = Fraterniserait (%)

# source: The cannon of Montmartre
the_cannon-name = Les canons de Montmartre

# source: Saturday 18 March. Before dawn the army has climbed Montmartre to take the National Guard's cannon, but the horses are late and the quarter is waking. The Government must haul the guns to the west of the city, or at least make a start and have the rest under guard at nightfall. Paris must keep them, and may find the city itself within its reach.
the_cannon-text = Samedi 18 mars. Avant l'aube, l'armée a gravi Montmartre pour prendre les canons de la Garde nationale, mais les chevaux tardent et le quartier s'éveille. Le Gouvernement doit emmener les pièces dans l'ouest de la ville, ou du moins en faire passer une partie et tenir le reste sous sa garde à la nuit. Paris doit les garder, et la ville elle-même est peut-être à sa portée.

# source: Two more of the Guard's cannon stand unguarded in { $d }.
the_cannon-start = Deux autres canons de la Garde sont restés sans surveillance dans { $d }.

# source: The alarm is first given in { $d }, where a crowd gathers.
the_cannon-start-2 = L'alarme est d'abord donnée dans { $d }, où la foule s'assemble.

# source: Spare cannon that Paris keeps for the forts in April: { $cannon_saved }.
the_cannon-on_won = Canons de réserve que Paris garde pour les forts en avril : { $cannon_saved }.

# source: The ministers flee, and the Central Committee finds itself a government.
the_cannon-take_the_city-text = Les ministres s'enfuient, et le Comité central se découvre gouvernement.

# source: Take the city
the_cannon-take_the_city-name = Prendre la ville

# source: With nearly every gun behind a barricade, the army has nothing left to come for.
the_cannon-arm_the_faubourgs-text = Presque toutes les pièces sont derrière une barricade : l'armée n'a plus rien à venir chercher.

# source: Arm the faubourgs
the_cannon-arm_the_faubourgs-name = Armer les faubourgs

# source: They were bought by subscription during the siege.
the_cannon-keep_the_cannon-text = Ils ont été achetés par souscription pendant le siège.

# source: Keep the cannon
the_cannon-keep_the_cannon-name = Garder les canons

# source: An army that has fraternised cannot be used again.
the_cannon-rifle_butts_in_the_air-text = Une armée qui a fraternisé ne peut plus servir.

# source: Rifle butts in the air
the_cannon-rifle_butts_in_the_air-name = Crosse en l'air

# source: Business will not revive while Montmartre has artillery.
the_cannon-carry_off_the_cannon-text = Les affaires ne reprendront pas tant que Montmartre aura de l'artillerie.

# source: Carry off the cannon
the_cannon-carry_off_the_cannon-name = Enlever les canons

# source: Once the first guns are through, the rest can be fetched tomorrow.
the_cannon-keep_what_was_taken-text = Une fois les premières pièces passées, les autres peuvent attendre demain.

# source: Keep what was taken
the_cannon-keep_what_was_taken-name = Garder ce qui est pris

# source: Lecomte did not come down from the hill.
the_cannon-bring_back_the_general-text = Lecomte n'est pas redescendu de la butte.

# source: Bring back the general
the_cannon-bring_back_the_general-name = Ramener le général

# source: Send for the teams, then haul the cannon by the Boulevards to the Tuileries or the Champs-Élysées.
the_cannon-fetch_the_horses-text = Faites venir les attelages, puis traînez les canons par les Boulevards jusqu'aux Tuileries ou aux Champs-Élysées.

# source: Fetch the horses
the_cannon-fetch_the_horses-name = Aller chercher les chevaux

# source: From turn 4, Montmartre turns against you for as long as five cannon or more are left on it.
the_cannon-do_not_linger-text = À partir du tour 4, Montmartre se retourne contre vous tant qu'il y reste cinq canons ou plus.

# source: Guarding the guns is not enough. If none is in the west on the last turn, Paris wins.
the_cannon-nothing_to_show-text = Garder les pièces ne suffit pas. Si aucune n'est dans l'ouest au dernier tour, Paris l'emporte.

# source: You recruit only in the west. Each soldier in an angry working quarter costs the Line loyalty every turn.
the_cannon-far_from_the_barracks-text = Vous ne recrutez que dans l'ouest. Chaque soldat posté dans un quartier populaire en colère coûte de la loyauté à la Ligne, à chaque tour.

# source: You lose at once if five cannon reach the west. Man the guns, or cut the traces.
the_cannon-nearly_through-text = Cinq canons à l'ouest, et vous perdez aussitôt. Servez les pièces, ou coupez les traits.

# source: Paris could take the city in one turn. Guard the hill and the centre.
the_cannon-the_city_slips-text = Paris peut prendre la ville en un tour. Gardez la butte et le centre.

# source: Cannon that you man cannot be hauled off. Take Montmartre with an armed unit, or cut the road to the west on the Boulevards. A crowd can slow the teams by cutting their traces.
the_cannon-man_the_guns-text = On ne peut pas enlever les canons que vous servez. Prenez Montmartre avec une unité armée, ou coupez la route de l'ouest sur les Boulevards. Une foule peut ralentir les attelages en coupant leurs traits.

# source: Man the guns
the_cannon-man_the_guns-name = Servir les pièces

# source: The placard at dawn
the_cannon-placard_at_dawn-name = L'affiche de l'aube

# source: Thiers calls on good citizens to separate themselves from the bad.
the_cannon-placard_at_dawn-text = Thiers invite les bons citoyens à se séparer des mauvais.

# source: Ring the tocsin
the_cannon-placard_at_dawn-ring_the_tocsin-name = Sonner le tocsin

# source: Bring the soldiers bread
the_cannon-placard_at_dawn-bring_the_soldiers_bread-name = Porter du pain aux soldats

# source: Count on surprise
the_cannon-placard_at_dawn-count_on_surprise-name = Compter sur la surprise

# source: Feed the men
the_cannon-placard_at_dawn-feed_the_men-name = Nourrir les hommes

# source: The Rue des Rosiers
the_cannon-rue_des_rosiers-name = La rue des Rosiers

# source: A crowd is calling for the death of captured officers, and Clemenceau, the mayor, is sent for.
the_cannon-rue_des_rosiers-text = Une foule réclame la mort d'officiers prisonniers, et l'on envoie chercher le maire, Clemenceau.

# source: Guard the prisoners
the_cannon-rue_des_rosiers-guard_the_prisoners-name = Protéger les prisonniers

# source: Stand aside
the_cannon-rue_des_rosiers-stand_aside-name = Laisser faire

# source: The faubourgs come down
the_cannon-faubourgs_come_down-name = Les faubourgs descendent

# source: Word that the guns are leaving brings out the battalions that had stayed at home.
the_cannon-faubourgs_come_down-text = Le bruit que les canons s'en vont fait sortir les bataillons restés chez eux.

# source: Vinoy's reserve
the_cannon-vinoys_reserve-name = La réserve de Vinoy

# source: With the hill lost, General Vinoy sends what he has left to the centre.
the_cannon-vinoys_reserve-text = La butte perdue, le général Vinoy envoie au centre ce qui lui reste.

# source: At the Quai d'Orsay
the_cannon-council_of_ministers-name = Au quai d'Orsay

# source: Battalions march past the ministers' windows, and Thiers speaks of leaving for Versailles.
the_cannon-council_of_ministers-text = Des bataillons défilent sous les fenêtres des ministres, et Thiers parle de partir pour Versailles.

# source: Hold on
the_cannon-council_of_ministers-hold_on-name = Tenir bon

# source: Leave Paris
the_cannon-council_of_ministers-leave_paris-name = Quitter Paris

## 2_the_forts.fronde

# source: the number of outworks kept in April
time_gained-phrase = le nombre d'avant-postes conservés en avril

# source: outworks kept
time_gained-label = avant-postes conservés

# source: the number that the Commune still holds, of Issy and Neuilly
outworks_held-phrase = le nombre de ceux que la Commune tient encore, entre Issy et Neuilly

# source: the Commune holds at least { $amount } of Issy and Neuilly
outworks_held-least = la Commune tient au moins { $amount } quartier[s] parmi Issy et Neuilly

# source: { $s } holds Issy or Neuilly with a cannon in it
has_an_armed_outwork-phrase = { $s } tient Issy ou Neuilly avec un canon sur place

# source: the Commune has an armed unit, and 0 influence or more, in Meudon or on Mont-Valérien
has_a_foothold-phrase = la Commune a une unité armée, et 0 d'influence ou plus, à Meudon ou au Mont-Valérien

# source: { $s } holds Passy, the Champs-Élysées or the Champ-de-Mars with an armed unit in it
holds_a_gate-phrase = { $s } tient Passy, les Champs-Élysées ou le Champ-de-Mars avec une unité armée sur place

# source: Batteries
on_page-14 = Batteries

# source: Commune
on_page-15 = Commune

# source: Government
on_page-16 = Gouvernement

# source: The forts and the ramparts
the_forts-name = Les forts et les remparts

# source: April. The march on Versailles has failed, and Thiers has an army again. It must take Neuilly and the fort of Issy, or else force one of the western gates. The Commune has cannon to spare behind the ramparts, if it can get them to the front and find men who will stay there. Between the two, the Conciliators plead for a truce.
the_forts-text = Avril. La marche sur Versailles a échoué, et Thiers a de nouveau une armée. Elle doit prendre Neuilly et le fort d'Issy, ou bien forcer l'une des portes de l'ouest. La Commune a des canons de reste derrière les remparts, si elle sait les mener au front et trouver des hommes pour y rester. Entre les deux, les Conciliateurs plaident pour une trêve.

# source: Spare cannon saved on 18 March: { $cannon_saved }. Neuilly has that many, and the Champ-de-Mars that many more.
the_forts-start = Canons de réserve sauvés le 18 mars : { $cannon_saved }. Neuilly en a autant, et le Champ-de-Mars autant de plus.

# source: MacMahon gathers his main force in { $d }.
the_forts-start-2 = Mac Mahon rassemble le gros de ses forces dans { $d }.

# source: The gates are slackly guarded in { $d }.
the_forts-start-3 = Les portes sont mal gardées dans { $d }.

# source: Outworks that the Commune keeps, each of which gives it time to build barricades for May: { $time_gained }.
the_forts-on_won = Avant-postes que garde la Commune, et qui lui laissent chacun le temps de bâtir des barricades pour mai : { $time_gained }.

# source: While one of them can still fire, the walls cannot be approached.
the_forts-hold_the_outworks-text = Tant que l'un d'eux peut encore tirer, on n'approche pas de l'enceinte.

# source: Hold the outworks
the_forts-hold_the_outworks-name = Tenir les avant-postes

# source: Open the road to Versailles
the_forts-open_the_road-name = Ouvrir la route de Versailles

# source: It was tried on 3 April, and cost the lives of Flourens and Duval.
the_forts-open_the_road-text = On l'a tenté le 3 avril, et Flourens et Duval y ont laissé la vie.

# source: If Paris stands firm and France is weary of the guns, Thiers will have to hear the Conciliators.
the_forts-force_a_truce-text = Si Paris tient bon et que la France se lasse du canon, Thiers devra écouter les Conciliateurs.

# source: Force a truce
the_forts-force_a_truce-name = Imposer une trêve

# source: Paris listens for the guns of Issy.
the_forts-a_fort_that_answers-text = Paris guette le canon d'Issy.

# source: A fort that answers
the_forts-a_fort_that_answers-name = Un fort qui répond

# source: From here the breaching batteries can begin.
the_forts-reach_the_walls-text = De là, les batteries de brèche peuvent ouvrir le feu.

# source: Reach the walls
the_forts-reach_the_walls-name = Atteindre l'enceinte

# source: One gate is enough, and the forts may be left behind.
the_forts-force_a_gate-text = Une porte suffit, et l'on peut laisser les forts derrière soi.

# source: Force a gate
the_forts-force_a_gate-name = Forcer une porte

# source: A breach at the Point-du-Jour
the_forts-a_breach-name = Une brèche au Point-du-Jour

# source: Thiers has known for thirty years where he would go in.
the_forts-a_breach-text = Thiers sait depuis trente ans par où il entrerait.

# source: Each bombardment knocks down a barricade. Soldiers are shaken on the turn that they arrive.
the_forts-soften_them_first-text = Chaque bombardement abat une barricade. Les soldats sont sous le choc le tour où ils arrivent.

# source: Soften them first
the_forts-soften_them_first-name = Préparer l'attaque

# source: The Conciliators are close to forcing a truce. Newspapers and Opinion draw them to Paris, and so do the blockade and incendiary shells. Pardons draw them back.
the_forts-the_conciliators-text = Les Conciliateurs sont près d'imposer une trêve. Les journaux et l'Opinion les rapprochent de Paris, tout comme le blocus et les obus incendiaires. Les grâces les en éloignent.

# source: An outwork counts only with a cannon in it. Have your gunners haul some to Neuilly and Issy, and do not leave the gates behind them unguarded.
the_forts-arm_the_fort-text = Un avant-poste ne compte que s'il a un canon. Faites-en traîner à Neuilly et à Issy par vos canonniers, sans laisser sans garde les portes qui sont derrière.

# source: Arm the fort
the_forts-arm_the_fort-name = Armer le fort

# source: The decree on hostages
the_forts-decree_on_hostages-name = Le décret des otages

# source: Duval has been shot after surrendering, and the Commune debates reprisals.
the_forts-decree_on_hostages-text = Duval a été fusillé après s'être rendu, et la Commune débat de représailles.

# source: Leave it unenforced
the_forts-decree_on_hostages-leave_it_unenforced-name = Ne pas l'appliquer

# source: Hold the Archbishop
the_forts-decree_on_hostages-hold_the_archbishop-name = Retenir l'archevêque

# source: Refuse all exchange
the_forts-decree_on_hostages-refuse_all_exchange-name = Refuser tout échange

# source: Restrain the generals
the_forts-decree_on_hostages-restrain_the_generals-name = Retenir les généraux

# source: A truce at Neuilly
the_forts-truce_at_neuilly-name = Une trêve à Neuilly

# source: On 25 April, the people who have lived for weeks in their cellars ask for a day to get out.
the_forts-truce_at_neuilly-text = Le 25 avril, ceux qui vivent depuis des semaines dans leurs caves demandent un jour pour en sortir.

# source: Keep firing
the_forts-truce_at_neuilly-keep_firing-name = Continuer le feu

# source: Hold your fire
the_forts-truce_at_neuilly-hold_your_fire-name = Suspendre le feu

# source: A relief column
the_forts-relief_column-name = Une colonne de secours

# source: The news of a lost outwork shakes Paris, and fresh battalions gather behind the gates.
the_forts-relief_column-text = La perte d'un avant-poste secoue Paris, et des bataillons frais s'assemblent derrière les portes.

# source: The battery of Montretout
the_forts-montretout-name = La batterie de Montretout

# source: Impatient with the siege, Thiers has heavy naval guns set up above Saint-Cloud.
the_forts-montretout-text = Impatient d'en finir, Thiers fait établir de grosses pièces de marine au-dessus de Saint-Cloud.

# source: On 29 April the Freemasons plant their banners on the walls, and send delegates to Thiers.
the_forts-banners_on_the_ramparts-text = Le 29 avril, les francs-maçons plantent leurs bannières sur l'enceinte et envoient des délégués à Thiers.

# source: Cheer the lodges
the_forts-banners_on_the_ramparts-cheer_the_lodges-name = Acclamer les loges

# source: Enrol them
the_forts-banners_on_the_ramparts-enrol_them-name = Les enrôler

# source: Concede nothing
the_forts-banners_on_the_ramparts-concede_nothing-name = Ne rien céder

# source: Silence the guns
the_forts-banners_on_the_ramparts-silence_the_guns-name = Faire taire les canons

# source: Banners on the ramparts
the_forts-banners_on_the_ramparts-name = Des bannières sur les remparts

## 3_bloody_week.fronde

# source: the strongholds
strongholds-phrase = les bastions

# source: the number of strongholds held by { $s }
strongholds_held-phrase = le nombre de bastions que tient { $s }

# source: { $s } holds at least { $amount } of Montmartre, the Hôtel de Ville, the Butte-aux-Cailles, Popincourt and Belleville
strongholds_held-least = { $s } tient au moins { $amount } quartier[s] parmi Montmartre, l'Hôtel de Ville, la Butte-aux-Cailles, Popincourt et Belleville

# source: the number of strongholds that the Commune holds with a barricade
strongholds_barricaded-phrase = le nombre de bastions que la Commune tient avec une barricade

# source: at least { $amount } of the Commune's strongholds [has|have] a barricade
strongholds_barricaded-least = la Commune a une barricade dans au moins { $amount } de ses bastions

# source: the number of unburnt districts that { $s } holds inside the walls
unburnt_held-phrase = le nombre de quartiers épargnés par le feu que tient { $s } dans l'enceinte

# source: { $s } holds at least { $amount } unburnt districts inside the walls
unburnt_held-least = { $s } tient dans l'enceinte au moins { $amount } quartiers épargnés par le feu

# source: fire has touched one district at most
is_the_city_spared-phrase = le feu a touché un quartier au plus

# source: So far
on_page-17 = Bilan

# source: Convoys (of { $convoys_needed })
on_page-18 = Convois (sur { $convoys_needed })

# source: Strongholds lost
on_page-19 = Bastions perdus

# source: Districts lost intact
on_page-20 = Quartiers pris intacts

# source: The Bloody Week
bloody_week-name = La Semaine sanglante

# source: Sunday 21 May. The army has come in by an unguarded gate, and means to take the city street by street. The Commune cannot drive it out, but may hold its strongholds longer than anyone thought possible, or get its people away. In the event, many thousands of Parisians were killed, a great many of them after they had been taken.
bloody_week-text = Dimanche 21 mai. L'armée est entrée par une porte sans gardes, et compte prendre la ville rue par rue. La Commune ne peut pas l'en chasser, mais elle peut tenir ses bastions plus longtemps qu'on ne le croit possible, ou mettre les siens à l'abri. Dans les faits, des milliers et des milliers de Parisiens furent tués, dont un très grand nombre après leur capture.

# source: Outworks kept in April: { $time_gained }. Each has given time for a barricade at the Hôtel de Ville and one on Montmartre.
bloody_week-start = Avant-postes gardés en avril : { $time_gained }. Chacun a laissé le temps de dresser une barricade à l'Hôtel de Ville et une à Montmartre.

# source: The army's second column forms up in { $d }.
bloody_week-start-2 = La seconde colonne de l'armée se forme dans { $d }.

# source: Francs-tireurs have thrown up a barricade in { $d }.
bloody_week-start-3 = Des francs-tireurs ont dressé une barricade dans { $d }.

# source: Every day that the barricades stand will be remembered.
bloody_week-hold_out-text = On se souviendra de chaque jour où les barricades ont tenu.

# source: Hold out
bloody_week-hold_out-name = Tenir

# source: The city is lost, but those who leave it in time will live.
bloody_week-save_the_families-text = La ville est perdue, mais ceux qui la quittent à temps vivront.

# source: Save the families
bloody_week-save_the_families-name = Sauver les familles

# source: The Commune was proclaimed on this square eight weeks ago.
bloody_week-keep_the_red_flag_flying-text = La Commune a été proclamée sur cette place il y a huit semaines.

# source: Keep the red flag flying
bloody_week-keep_the_red_flag_flying-name = Garder le drapeau rouge

# source: Break the Commune
bloody_week-break_the_commune-name = Briser la Commune

# source: Without its hills and its town hall, it is only scattered barricades.
bloody_week-break_the_commune-text = Sans ses buttes et son Hôtel de Ville, elle n'est plus que des barricades éparses.

# source: With the centre taken before it can burn, the faubourgs have nothing left to bargain with.
bloody_week-take_the_city_whole-text = Le centre pris avant qu'il ne brûle, les faubourgs n'ont plus rien à mettre dans la balance.

# source: Take the city whole
bloody_week-take_the_city_whole-name = Prendre la ville intacte

# source: There must be a capital left to govern from.
bloody_week-spare_the_city-text = Il faut qu'il reste une capitale d'où gouverner.

# source: Spare the city
bloody_week-spare_the_city-name = Épargner la ville

# source: The strongholds are Montmartre, the Hôtel de Ville, the Butte-aux-Cailles, Popincourt and Belleville.
bloody_week-the_strongholds-text = Les bastions sont Montmartre, l'Hôtel de Ville, la Butte-aux-Cailles, Popincourt et Belleville.

# source: The strongholds
bloody_week-the_strongholds-name = Les bastions

# source: The army wins at once with two strongholds, or seven unburnt districts of Paris.
bloody_week-nearly_lost-text = L'armée gagne dès qu'elle tient deux bastions, ou sept quartiers de Paris intacts.

# source: One more departure could win for the Commune.
bloody_week-nearly_away-text = Un départ de plus peut donner la victoire à la Commune.

# source: Two of your strongholds must have a barricade when the week is out. A crowd can raise one.
bloody_week-the_last_redoubt-text = Deux de vos bastions doivent avoir une barricade à la fin de la semaine. Une foule peut en dresser une.

# source: The last redoubt
bloody_week-the_last_redoubt-name = Le dernier réduit

# source: Families can leave only every other turn, and not on the last, so start today. More get away from behind barricades.
bloody_week-barricades_first-text = Les familles ne peuvent partir qu'un tour sur deux, et pas au dernier : commencez dès aujourd'hui. Il en part davantage à l'abri des barricades.

# source: Close the streets of a district that you hold, and no family can leave those next to it. Put fires out: they cover the convoys, and a gutted district does not count toward taking the city whole.
bloody_week-stop_the_convoys-text = Bouclez les rues d'un quartier que vous tenez, et aucune famille ne quittera les quartiers voisins. Éteignez les incendies : ils couvrent les convois, et un quartier en ruines ne compte pas pour prendre la ville intacte.

# source: A fire shuts a district to both sides, and may spread to your own. It also covers the families who leave from next door.
bloody_week-the_price_of_fire-text = Un incendie ferme un quartier aux deux camps, et peut gagner les vôtres. Il couvre aussi le départ des familles des quartiers voisins.

# source: The price of fire
bloody_week-the_price_of_fire-name = Le prix du feu

# source: The gate at the Point-du-Jour
bloody_week-open_gate-name = La porte du Point-du-Jour

# source: Ducatel, a roads overseer, has signalled from the rampart that nobody is guarding it.
bloody_week-open_gate-text = Ducatel, piqueur des Ponts et Chaussées, a fait signe du haut du rempart que personne ne la garde.

# source: Each to his quarter
bloody_week-open_gate-each_to_his_quarter-name = Chacun dans son quartier

# source: Keep one command
bloody_week-open_gate-keep_one_command-name = Garder un seul commandement

# source: Advance with care
bloody_week-open_gate-advance_with_care-name = Avancer prudemment

# source: Press on
bloody_week-open_gate-press_on-name = Presser la marche

# source: As word of the mass shootings spreads, a crowd at La Roquette demands the Archbishop's life.
bloody_week-the_hostages-text = À la nouvelle des fusillades en masse, une foule réclame à la Roquette la vie de l'archevêque.

# source: Protect them
bloody_week-the_hostages-protect_them-name = Les protéger

# source: Give them up
bloody_week-the_hostages-give_them_up-name = Les livrer

# source: Leave it to the generals
bloody_week-the_hostages-leave_it_to_the_generals-name = Laisser faire les généraux

# source: Forbid the shootings
bloody_week-the_hostages-forbid_the_shootings-name = Interdire les fusillades

# source: The hostages
bloody_week-the_hostages-name = Les otages

# source: Backs to the wall
bloody_week-backs_to_the_wall-name = Dos au mur

# source: A stronghold has fallen. Those who got out of it make for the eleventh arrondissement.
bloody_week-backs_to_the_wall-text = Un bastion est tombé. Ceux qui ont pu en sortir gagnent le onzième arrondissement.

# source: Round by the north
bloody_week-round_by_the_north-name = Le détour par le nord

# source: The Prussians look away while a column passes through the neutral zone to the gate of Saint-Ouen.
bloody_week-round_by_the_north-text = Les Prussiens ferment les yeux pendant qu'une colonne traverse la zone neutre jusqu'à la porte de Saint-Ouen.

# source: On Friday it rains on the fires, and on the columns of prisoners going to Versailles.
bloody_week-rain-text = Le vendredi, il pleut sur les incendies et sur les colonnes de prisonniers en route pour Versailles.

# source: Rain
bloody_week-rain-name = La pluie

## map.fronde

# source: suburb[s]
outside-phrase = banlieue[s]
    .gender = f

# source: district[s] on the ramparts
rampart-phrase = quartier[s] des remparts

# source: hill[s]
height-phrase = quartier[s] en hauteur

# source: western district[s]
west_end-phrase = quartier[s] de l'ouest

# source: Meudon
meudon-name = Meudon
    .dans = à Meudon

# source: Wooded heights on the road from Versailles.
meudon-text = Des hauteurs boisées sur la route de Versailles.

# source: Mont-Valérien
mont_valerien-name = le Mont-Valérien
    .dans = au Mont-Valérien

# source: Neuilly
neuilly-name = Neuilly
    .dans = à Neuilly

# source: Issy
issy-name = Issy
    .dans = à Issy

# source: Passy
passy-name = Passy
    .dans = à Passy

# source: Villas and gardens, down to the river at the Point-du-Jour.
passy-text = Villas et jardins, jusqu'à la Seine au Point-du-Jour.

# source: the Champs-Élysées
champs_elysees-name = les Champs-Élysées
    .dans = aux Champs-Élysées

# source: the Champ-de-Mars
champ_de_mars-name = le Champ-de-Mars
    .dans = au Champ-de-Mars

# source: Barracks and parade grounds, with Grenelle and Vaugirard behind them.
champ_de_mars-text = Casernes et terrains de manœuvre, avec Grenelle et Vaugirard derrière.

# source: the Batignolles
batignolles-name = les Batignolles
    .dans = aux Batignolles

# source: Montmartre
montmartre-name = Montmartre
    .dans = à Montmartre

# source: the Boulevards
boulevards-name = les Boulevards
    .dans = sur les Boulevards

# source: the Tuileries
tuileries-name = les Tuileries
    .dans = aux Tuileries

# source: the Hôtel de Ville
hotel_de_ville-name = l'Hôtel de Ville
    .dans = à l'Hôtel de Ville

# source: the Latin Quarter
latin_quarter-name = le Quartier latin
    .dans = au Quartier latin

# source: the Butte-aux-Cailles
butte_aux_cailles-name = la Butte-aux-Cailles
    .dans = à la Butte-aux-Cailles

# source: Popincourt
popincourt-name = Popincourt
    .dans = à Popincourt

# source: The eleventh arrondissement, from the Château-d'Eau to the Bastille.
popincourt-text = Le onzième arrondissement, du Château-d'Eau à la Bastille.

# source: Belleville
belleville-name = Belleville
    .dans = à Belleville

# source: Outside the walls
on_page-21 = Hors les murs

# source: City gate
on_page-22 = Porte de Paris

# source: The west
on_page-23 = L'ouest

# source: Pont d'Austerlitz
on_page-24 = Pont d'Austerlitz

# source: the fortress of Mont-Valérien
fortress-name = la forteresse du Mont-Valérien

# source: The strongest of the forts, which the Commune neglected to occupy.
fortress-text = Le plus puissant des forts, que la Commune a négligé d'occuper.

# source: the fort of Issy
fort_of_issy-name = le fort d'Issy

# source: Already battered by the Prussians, it covers the weakest corner of the walls.
fort_of_issy-text = Déjà éprouvé par les Prussiens, il couvre l'angle le plus faible de l'enceinte.

# source: the road to Versailles
orangery-name = la route de Versailles

# source: Prisoners are marched along it to the Orangery.
orangery-text = On y fait marcher les prisonniers jusqu'à l'Orangerie.

# source: the École militaire
ecole_militaire-name = l'École militaire

# source: Its stores hold what is left from the siege.
ecole_militaire-text = Ses magasins gardent ce qui reste du siège.

# source: the Solférino tower
solferino_tower-name = la tour Solférino

# source: From the top of the hill, all Paris lies under the guns.
solferino_tower-text = Du haut de la butte, tout Paris est sous le canon.

# source: the Bank of France
bank_of_france-name = la Banque de France

# source: It made advances to the Commune, and far larger ones to Versailles.
bank_of_france-text = Elle fit des avances à la Commune, et de bien plus fortes à Versailles.

# source: the Tuileries palace
palace-name = le palais des Tuileries

# source: It has had no sovereign since September.
palace-text = Il n'a plus de souverain depuis septembre.

# source: the council hall
council_hall-name = la salle du conseil

# source: Whoever sits here speaks for Paris.
council_hall-text = Qui siège ici parle au nom de Paris.

# source: the Luxembourg magazine
luxembourg_magazine-name = la poudrière du Luxembourg

# source: Powder is stored at the end of the gardens.
luxembourg_magazine-text = La poudre est entreposée au bout du jardin.

# source: La Roquette
la_roquette-name = la Roquette

# source: The prison of the condemned, and in May that of the hostages.
la_roquette-text = La prison des condamnés, et en mai celle des otages.

# source: Père-Lachaise
pere_lachaise-name = le Père-Lachaise

# source: A walled hill of tombs, where the last batteries stood.
pere_lachaise-text = Une colline de tombes close de murs, où tinrent les dernières batteries.

## news.fronde

# source: The conciliators try again
mayors_intercede-name = Les conciliateurs insistent

# source: Men in tricolour sashes pass between the lines with a list of terms.
mayors_intercede-text = Des hommes en écharpe tricolore passent les lignes avec une liste de conditions.

# source: Hear them out
mayors_intercede-hear_them_out-name = Les écouter

# source: Send them away
mayors_intercede-send_them_away-name = Les éconduire

# source: A note from the Prussians
prussian_note-name = Une note des Prussiens

# source: The German command asks who is answerable for the terms of the peace.
prussian_note-text = Le commandement allemand demande qui répond des clauses de la paix.

# source: Stand on your dignity
prussian_note-stand_on_your_dignity-name = Le prendre de haut

# source: Give assurances
prussian_note-give_assurances-name = Donner des assurances

# source: Word from the provinces
provinces_stir-name = Nouvelles de province

# source: There is talk of a rising in Lyon and Marseille.
provinces_stir-text = On parle d'un soulèvement à Lyon et à Marseille.

# source: Appeal to France
provinces_stir-appeal_to_france-name = En appeler à la France

# source: Send delegates
provinces_stir-send_delegates-name = Envoyer des délégués

# source: Wire the prefects
provinces_stir-wire_the_prefects-name = Télégraphier aux préfets

# source: Promise to keep the Republic
provinces_stir-promise_the_republic-name = Promettre de garder la République

# source: A cannon from the siege is found under a tarpaulin in a builder's yard.
forgotten_guns-text = On retrouve un canon du siège sous une bâche, dans un chantier.

# source: Forgotten guns
forgotten_guns-name = Des pièces oubliées

# source: A lamp at an attic window is taken for a signal.
spy_fever-text = Une lampe à une mansarde passe pour un signal.

# source: Keep calm
spy_fever-keep_calm-name = Garder son calme

# source: Search every house
spy_fever-search_every_house-name = Fouiller chaque maison

# source: Spy fever
spy_fever-name = L'espionnite

# source: The wrong calibre
wrong_calibre-name = Le mauvais calibre

# source: The shells that have been sent do not fit the guns.
wrong_calibre-text = Les obus livrés n'entrent pas dans les pièces.

# source: Make do
wrong_calibre-make_do-name = S'en accommoder

# source: Send for others
wrong_calibre-send_for_others-name = En faire venir d'autres

# source: The wind rises
high_wind-name = Le vent se lève

# source: Burnt paper is falling miles away.
high_wind-text = Du papier brûlé retombe à des lieues de là.

## both.fronde

# source: A gun weighs as much as a loaded cart, and the streets are steep.
haul_cannon-text = Une pièce pèse autant qu'une charrette pleine, et les rues sont raides.

# source: Haul cannon
haul_cannon-name = Traîner des canons

# source: shake the strongest unit of { $s } in { $d } that is not shaken yet
shake_the_strongest-phrase = mettez sous le choc la plus forte unité de { $s } dans { $d } qui ne l'est pas encore

# source: The shells fall on whoever is there.
bombard-text = Les obus tombent sur ceux qui sont là.

# source: Bombard
bombard-name = Bombarder

# source: Better useless than turned round.
spike_the_cannon-text = Mieux vaut les perdre que les voir retournés.

# source: Spike the cannon
spike_the_cannon-name = Enclouer les canons

# source: Passers-by are put in line with the buckets.
fight_the_fire-text = On met les passants à la chaîne des seaux.

# source: Fight the fire
fight_the_fire-name = Combattre l'incendie

## common.fronde

# source: The mayors settle the terms: a prisoner for a prisoner, or else a surety.
exchange_prisoners-text = Les maires fixent les conditions : un prisonnier contre un prisonnier, ou bien une caution.

# source: Word goes from door to door, and nobody can say who brought it.
go_to_ground-text = Le mot passe de porte en porte, sans qu'on puisse dire qui l'a apporté.

# source: Hoist the red flag
hoist_the_flag-name = Hisser le drapeau rouge

# source: One of them will know a way round.
question_the_prisoners-text = L'un d'eux connaîtra bien un passage.

# source: Both ends of the street are shut before dawn, and by noon every faubourg has heard.
raid_the_quarter-text = La rue est fermée aux deux bouts avant l'aube, et à midi tous les faubourgs le savent.

# source: He goes home, and tells his battalion that one can.
grant_a_pardon-text = Il rentre chez lui, et dit à son bataillon que c'est possible.

## law.fronde

# source: No drums, no bugles and no knapsacks.
march_before_dawn-text = Ni tambours, ni clairons, ni sacs.

# source: March before dawn
march_before_dawn-name = Marcher avant l'aube

# source: The guns have been taken, and nobody has brought the horses.
send_for_the_teams-text = Les canons sont pris, et personne n'a amené les chevaux.

# source: Send for the teams
send_for_the_teams-name = Faire venir les attelages

# source: Better food, and no newspapers from Paris.
confine_to_camp-text = Un meilleur ordinaire, et pas de journaux de Paris.

# source: Confine to camp
confine_to_camp-name = Consigner au camp

# source: A blackened palm or a bruised shoulder is evidence enough.
inspect_hands-text = Une paume noircie ou une épaule meurtrie tient lieu de preuve.

# source: Inspect hands
inspect_hands-name = Inspecter les mains

# source: It was built to face one way.
turn_the_barricade-text = Elle n'a été bâtie que pour un seul côté.

# source: Turn the barricade
turn_the_barricade-name = Tourner la barricade

# source: Several were paid for, and few were opened.
buy_a_gate-text = On en paya plusieurs, et bien peu s'ouvrirent.

# source: Buy a gate
buy_a_gate-name = Acheter une porte

# source: Rifles are to be handed in at the town hall.
disarm_the_quarter-text = Les fusils seront rapportés à la mairie.

# source: Disarm the quarter
disarm_the_quarter-name = Désarmer le quartier

# source: a chance of 1% for each point that the Fédérés' loyalty is below { $steady_federes }
evacuation_chance-phrase = une chance de 1 % par point de loyauté des Fédérés en dessous de { $steady_federes }

# source: the Fédérés in { $d } all fall back to a random bordering district that the Commune holds and that is not on fire
evacuate-phrase = les Fédérés présents dans { $d } se replient tous sur un même quartier voisin, pris au hasard parmi ceux que tient la Commune et qui ne brûlent pas

# source: Their lives will be spared if they go now.
summon_the_garrison-text = Ils auront la vie sauve s'ils partent maintenant.

# source: Summon the garrison
summon_the_garrison-name = Sommer la garnison

# source: Cattle trucks take the prisoners to the ports, to wait for their trial. The Assembly votes more credits.
send_to_the_hulks-text = Des wagons à bestiaux mènent les prisonniers aux ports, où ils attendront leur procès. L'Assemblée vote de nouveaux crédits.

# source: Send to the hulks
send_to_the_hulks-name = Envoyer aux pontons

# source: Thousands were put to death after they had surrendered, with no trial worth the name.
shoot_a_prisoner-text = Des milliers furent mis à mort après s'être rendus, sans jugement digne de ce nom.

# source: Shoot a prisoner
shoot_a_prisoner-name = Fusiller un prisonnier

# source: a chance of 1% for each point of the Line's loyalty
obedience_chance-phrase = une chance de 1 % par point de loyauté de la Ligne

# source: The order is easily given; it is the men who decide.
fire_on_the_crowd-text = L'ordre est vite donné ; ce sont les hommes qui décident.

# source: The soldiers in { $here } raise their rifle butts in the air.
fire_on_the_crowd-do = Les soldats mettent la crosse en l'air dans { $here }.

# source: Fire on the crowd
fire_on_the_crowd-name = Tirer sur la foule

# source: Gun against gun, until one of them is dismounted.
silence_the_battery-text = Pièce contre pièce, jusqu'à ce que l'une soit démontée.

# source: Silence the battery
silence_the_battery-name = Faire taire la batterie

# source: Not every fire in Paris was lit by the Commune.
fire_incendiary_shells-text = Tous les incendies de Paris ne furent pas allumés par la Commune.

# source: Fire incendiary shells
fire_incendiary_shells-name = Tirer des obus incendiaires

# source: Paris is besieged by the book, for the second time in a year.
open_a_trench-text = Paris est assiégé dans les règles, pour la seconde fois en un an.

# source: Open a trench
open_a_trench-name = Ouvrir la tranchée

# source: Ask Bismarck for men
ask_bismarck_for_men-name = Demander des hommes à Bismarck

# source: The prisoners of Sedan and Metz are sent home to fight Paris.
ask_bismarck_for_men-text = Les prisonniers de Sedan et de Metz sont rendus pour combattre Paris.

# source: The respectable battalions are called for, and a few men come.
rally_the_friends_of_order-text = On appelle les bons bataillons, et il vient quelques hommes.

# source: Rally the friends of order
rally_the_friends_of_order-name = Rallier les amis de l'ordre

# source: Paris is to be cut off from France.
stop_the_trains-text = Paris sera coupé de la France.

# source: Stop the trains
stop_the_trains-name = Arrêter les trains

## revolution.fronde

# source: move to { $place }, unshaken, the strongest armed unit that { $s } has in each bordering district
call_in-phrase = amenez dans { $place }, sans qu'elle soit sous le choc, la plus forte unité armée que { $s } a dans chaque quartier voisin

# source: The drums go round, and the battalions come in from the next quarters.
beat_the_rappel-text = Les tambours font leur tournée, et les bataillons accourent des quartiers voisins.

# source: Beat the rappel
beat_the_rappel-name = Battre le rappel

# source: The barricade looks deserted.
loophole_the_houses-text = La barricade paraît déserte.

# source: Loophole the houses
loophole_the_houses-name = Créneler les maisons

# source: There is another barricade behind this one.
fall_back-text = Il y a une autre barricade derrière celle-ci.

# source: Fall back
fall_back-name = Se replier

# source: Knives are passed forward through the crowd.
cut_the_traces-text = Des couteaux passent de main en main dans la foule.

# source: Cut the traces
cut_the_traces-name = Couper les traits

# source: With a field glass, every movement below can be followed.
watch_from_the_heights-text = À la lorgnette, on suit chaque mouvement en contrebas.

# source: Watch from the heights
watch_from_the_heights-name = Guetter des hauteurs

# source: { $u } is a leader or a police unit
is_notable-phrase = { $u } est un chef ou une unité de police

# source: among the leaders or the police
is_notable-with = parmi les chefs ou la police

# source: Versailles shoots its prisoners, and it is hoped that this will stop it.
take_a_hostage-text = Versailles fusille ses prisonniers, et l'on espère ainsi l'en empêcher.

# source: Take a hostage
take_a_hostage-name = Prendre un otage

# source: { $u } is hidden or is a Franc-tireur
is_marksman-phrase = { $u } se cache ou est un Franc-tireur

# source: in hiding or of the francs-tireurs
is_marksman-with = en embuscade ou des corps francs

# source: The officers are easy to pick out.
fire_from_the_windows-text = Les officiers sont faciles à reconnaître.

# source: Fire from the windows
fire_from_the_windows-name = Tirer des fenêtres

# source: They set out with flags, sure that the soldiers will not fire.
make_a_sortie-text = Ils partent drapeaux en tête, sûrs que les soldats ne tireront pas.

# source: Make a sortie
make_a_sortie-name = Faire une sortie

# source: It fires from the embankment, and steams off before the reply.
run_the_armoured_train-text = Il tire du remblai, et repart avant la riposte.

# source: Run the armoured train
run_the_armoured_train-name = Lancer le train blindé

# source: Paris paid for them, and Paris takes them back.
swarm_the_cannon-text = Paris les a payés, et Paris les reprend.

# source: A crowd drags a cannon from { $from } to { $here }.
swarm_the_cannon-do = Une foule traîne un canon de { $from } vers { $here }.

# source: Swarm the cannon
swarm_the_cannon-name = Reprendre un canon

# source: a chance of 1% for each point that the Line's loyalty is below { $steady_line }
fraternising_chance-phrase = une chance de 1 % par point de loyauté de la Ligne en dessous de { $steady_line }

# source: the number of soldiers won over
soldiers_won_over-phrase = le nombre de soldats ralliés

# source: { $amount } more soldier[s] won over
soldiers_won_over-more = { $amount } soldat[s] rallié[s] de plus

# source: at least { $amount } soldier[s] [has|have] been won over by fraternising
soldiers_won_over-least = la fraternisation a rallié au moins { $amount } soldat[s]

# source: soldiers won over
soldiers_won_over-label = soldats ralliés

# source: Will you fire on us, on your brothers?
fraternise-text = Allez-vous tirer sur nous, sur vos frères ?

# source: Fraternise
fraternise-name = Fraterniser

# source: A wall of flame, where there are no more men to hold one of stone.
set_fire-text = Un mur de flammes, là où il n'y a plus d'hommes pour en tenir un de pierre.

# source: Set fire
set_fire-name = Mettre le feu

# source: Hundreds lie in the parks for want of a carriage or a breech.
refit_a_cannon-text = Des centaines dorment dans les parcs, faute d'affût ou de culasse.

# source: Refit a cannon
refit_a_cannon-name = Remettre un canon en état

# source: Ask the Bank
ask_the_bank-name = Solliciter la Banque

# source: The Commune asks politely for an advance, and leaves the vaults alone.
ask_the_bank-text = La Commune demande poliment une avance, et ne touche pas aux caves.

# source: Nobody is to be turned out for the quarters that fell due in the siege.
remit_the_rents-text = Nul ne sera expulsé pour les termes échus pendant le siège.

# source: Remit the rents
remit_the_rents-name = Remettre les loyers

# source: The battalion will obey, once it has finished voting.
elect_new_officers-text = Le bataillon obéira, dès qu'il aura fini de voter.

# source: Elect new officers
elect_new_officers-name = Élire de nouveaux officiers

## statuses.fronde

# source: The harness hangs in pieces.
traces_cut-text = Les harnais pendent en morceaux.

# source: Traces cut
traces_cut-name = Traits coupés

# source: There are rifles at the windows behind the barricade.
outflanked-text = Il y a des fusils aux fenêtres, derrière la barricade.

# source: Outflanked
outflanked-name = Barricade tournée

# source: Each morning the fresh earth is a little nearer.
approach_trench-text = Chaque matin, la terre fraîche est un peu plus près.

# source: Approach trench
approach_trench-name = Tranchée d'approche

# source: People come up from the cellars.
ceasefire-text = Les gens remontent des caves.

# source: Ceasefire
ceasefire-name = Cessez-le-feu

# source: No trains, no post and no market carts. The rich quarters blame the Commune.
blockade-text = Ni trains, ni poste, ni charrettes de maraîchers. Les beaux quartiers en accusent la Commune.

# source: Blockade
blockade-name = Blocus

# source: The garrison knows where the blow will fall.
forewarned-text = La garnison sait où le coup va tomber.

# source: Forewarned
forewarned-name = Garnison avertie

# source: The gunners are told where each shell lands.
ranges_taken-text = On dit aux canonniers où tombe chaque obus.

# source: Ranges taken
ranges_taken-name = Tir réglé

# source: No soldier can show himself in the street.
loopholed-text = Aucun soldat ne peut se montrer dans la rue.

# source: Loopholed
loopholed-name = Maisons crénelées

## strategies.fronde

# source: Chasseurs and raids
chasseurs_and_raids-name = Chasseurs et rafles

# source: Mass on montmartre
mass_on_montmartre-name = Tous à Montmartre

# source: Rush the teams
rush_the_teams-name = Les attelages au galop

# source: Bounties and warrants
bounties_and_warrants-name = Primes et mandats

# source: Sit on the guns
sit_on_the_guns-name = Camper sur les canons

# source: Horses first
horses_first-name = Les chevaux d'abord

# source: Gunners to neuilly
gunners_to_neuilly-name = Les canonniers à Neuilly

# source: Empty every quarter
empty_every_quarter-name = Vider tous les quartiers

# source: Burn and flee
burn_and_flee-name = Brûler et fuir

# source: Two departures
two_departures-name = Deux départs

# source: Cut every trace
cut_every_trace-name = Couper tous les traits

# source: Rush Passy
rush_passy-name = Foncer sur Passy

## law.fronde

# source: Soldier of the Line
lignard-name = Lignard

# source: A peasant in red trousers, a long way from home.
lignard-text = Un paysan en pantalon garance, bien loin de chez lui.

# source: He will fire when the Line will not.
gendarme-text = Il tirera quand la Ligne s'y refusera.

# source: Gendarme
gendarme-name = Gendarme

# source: Paris ate most of its horses during the siege.
horse_team-text = Paris a mangé la plupart de ses chevaux pendant le siège.

# source: Horse team
horse_team-name = Attelage

# source: The fleet has sent its heavy pieces, and the men to lay them.
naval_gunner-text = La flotte a envoyé ses grosses pièces, et les hommes pour les pointer.

# source: Naval gunner
naval_gunner-name = Canonnier de marine

# source: He goes through the houses, since the street is barred.
sapper-text = Il passe par les maisons, puisque la rue est barrée.

# source: Sapper
sapper-name = Sapeur

# source: Light infantry, used to fighting straight from the march.
chasseur-text = De l'infanterie légère, habituée à se battre sitôt arrivée.

# source: Chasseur
chasseur-name = Chasseur

# source: Brigades came from the provinces to help.
fireman-text = Des compagnies sont venues de province prêter main-forte.

# source: Fireman
fireman-name = Pompier

# source: He has money for any officer who will leave a gate unwatched.
agent-text = Il a de l'argent pour tout officier qui laissera une porte sans garde.

# source: Agent
agent-name = Agent

# source: Le Gaulois
le_gaulois-name = Le Gaulois
    .de = du Gaulois

# source: It tells the provinces that Paris is in the hands of brigands.
le_gaulois-text = Il raconte à la province que Paris est aux mains des brigands.

# source: Adolphe Thiers
thiers-name = Adolphe Thiers

# source: He had the walls of Paris built, and knows where they are weak.
thiers-text = Il a fait bâtir l'enceinte de Paris, et en connaît les faiblesses.

# source: General Lecomte
lecomte-name = le général Lecomte

# source: Taken on Montmartre when his men would not fire, he was shot that afternoon.
lecomte-text = Pris à Montmartre quand ses hommes refusèrent de tirer, il fut fusillé l'après-midi même.

# source: Marshal MacMahon
macmahon-name = le maréchal de Mac Mahon

# source: Back from captivity, he advances slowly and leaves nothing to chance.
macmahon-text = Revenu de captivité, il avance lentement et ne laisse rien au hasard.

## revolution.fronde

# source: Fédéré
federe-name = Fédéré

# source: A National Guard on thirty sous a day, who fights best in his own street.
federe-text = Un garde national à trente sous par jour, qui se bat mieux dans sa propre rue.

# source: He learned the trade on the ramparts last winter.
gunner-text = Il a appris le métier sur les remparts, l'hiver dernier.

# source: Gunner
gunner-name = Canonnier

# source: Crowd of neighbours
neighbours-name = Foule de voisins
    .gender = f

# source: Women out for the milk, children, and men in their shirtsleeves.
neighbours-text = Des femmes sorties pour le lait, des enfants, des hommes en bras de chemise.

# source: Cantinière
cantiniere-name = Cantinière
    .gender = f

# source: She marches with the battalion, a keg at her hip.
cantiniere-text = Elle marche avec le bataillon, le tonnelet à la hanche.

# source: In the evening, the pulpit is anyone's.
club_speaker-text = Le soir, la chaire est à tout le monde.

# source: Club speaker
club_speaker-name = Orateur de club

# source: An apprentice who knows every yard and staircase.
lookout-text = Un apprenti qui connaît chaque cour et chaque escalier.

# source: Lookout
lookout-name = Guetteur

# source: Franc-tireur
franc_tireur-name = Franc-tireur
    .plural = Francs-tireurs

# source: A volunteer of the free corps, who goes wherever the fighting is.
franc_tireur-text = Un volontaire des corps francs, qui va partout où l'on se bat.

# source: When the papers are banned, the walls do their work.
poster_press-text = Quand les journaux sont interdits, les murs font leur ouvrage.

# source: Poster press
poster_press-name = Presse à affiches
    .gender = f

# source: Le Cri du peuple
cri_du_peuple-name = Le Cri du peuple
    .de = du Cri du peuple

# source: The paper of Jules Vallès, read aloud in every guardroom.
cri_du_peuple-text = Le journal de Jules Vallès, lu à voix haute dans chaque corps de garde.

# source: Louise Michel
louise_michel-name = Louise Michel
    .gender = f

# source: A Montmartre schoolteacher, with a carbine under her coat.
louise_michel-text = Une institutrice de Montmartre, la carabine sous le manteau.

# source: Eugène Varlin
varlin-name = Eugène Varlin

# source: A bookbinder of the International, who sees that the Guard is paid.
varlin-text = Un relieur de l'Internationale, qui veille à la solde de la Garde.

# source: General Dombrowski
dombrowski-name = le général Dombrowski

# source: A Polish exile, and the best soldier that the Commune has.
dombrowski-text = Un exilé polonais, et le meilleur soldat de la Commune.

# source: General Wróblewski
wroblewski-name = le général Wróblewski

# source: He threw back one assault after another from the Butte-aux-Cailles.
wroblewski-text = Il repoussa assaut sur assaut à la Butte-aux-Cailles.

# source: Charles Delescluze
delescluze-name = Charles Delescluze

# source: An old Jacobin, worn out by prisons, and the last Delegate for War.
delescluze-text = Un vieux jacobin usé par les prisons, et le dernier délégué à la Guerre.

## tags.fronde

# source: hauler[s]
hauler-phrase = unité[s] de trait
    .gender = f

## works.fronde

# source: A church by day and a parliament by night.
red_club-text = Église le jour, parlement le soir.

# source: Red club
red_club-name = Club rouge
    .plural = Clubs rouges

# source: Gaillard, a shoemaker, builds them two storeys high.
redoubt-text = Gaillard, un cordonnier, les bâtit hautes de deux étages.

# source: Redoubt
redoubt-name = Redoute
    .gender = f

# source: Delegation for War
war_delegation-name = Délégation à la Guerre

# source: One office gives the orders, in place of three committees.
war_delegation-text = Un seul bureau donne les ordres, au lieu de trois comités.

# source: Committee of Public Safety
public_safety-name = Comité de salut public

# source: A name from 1793, which splits the Commune in two.
public_safety-text = Un nom de 1793, qui coupe la Commune en deux.

# source: Union of Women
womens_union-name = Union des femmes

# source: Élisabeth Dmitrieff and Nathalie Lemel organise for the ambulances and the barricades.
womens_union-text = Élisabeth Dmitrieff et Nathalie Lemel organisent le service des ambulances et des barricades.

# source: Forges, limbers and shells in rows.
artillery_park-text = Forges, avant-trains et obus bien alignés.

# source: Artillery park
artillery_park-name = Parc d'artillerie

# source: Suspects are brought here to be sorted.
provost_post-text = C'est ici qu'on amène les suspects pour les trier.

# source: Provost post
provost_post-name = Poste de la prévôté

# source: The doubtful men are sent far from Paris.
purged_regiments-text = Les hommes douteux sont envoyés loin de Paris.

# source: Purged regiments
purged_regiments-name = Régiments épurés

# source: The omnibus company will have to do without.
requisitioned_horses-text = La Compagnie des omnibus devra s'en passer.

# source: Requisitioned horses
requisitioned_horses-name = Chevaux réquisitionnés
