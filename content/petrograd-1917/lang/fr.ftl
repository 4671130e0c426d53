### Traduction écrite par un modèle.

## bridges.fronde

# source: bridge[s]
bridge-phrase = pont[s]

# source: the outer bank of { $self }
bridge-outer-phrase = le quartier situé au-delà de { $self }

# source: its outer bank is { $value }
bridge-outer-rule = sa rive côté faubourgs est { $value }

# source: the inner bank of { $self }
bridge-inner-phrase = le quartier situé en deçà de { $self }

# source: its inner bank is { $value }
bridge-inner-rule = sa rive côté centre est { $value }

# source: { $self } is raised
bridge-raised-phrase = { $self } est levé

# source: { $self } is down
bridge-raised-not = { $self } est baissé

# source: with the span raised
bridge-raised-with = au tablier levé

# source: with the span down
bridge-raised-without = au tablier baissé

# source: the Nikolaevsky Bridge
nikolaevsky_bridge-name = le pont Nicolas

# source: the Palace Bridge
palace_bridge-name = le pont du Palais

# source: the Troitsky Bridge
troitsky_bridge-name = le pont de la Trinité

# source: the Liteiny Bridge
liteiny_bridge-name = le pont Liteïny

# source: the Okhta Bridge
okhta_bridge-name = le pont d'Okhta

# source: The bridges
bridges_rule-name = Les ponts

# source: Each bridge joins an outer bank to an inner one. While it is down and the Revolution holds the outer bank, marchers cross it: the inner bank gains { $crossing_unrest } unrest each turn, and the Revolution { $crossing_influence } influence there. While it is raised nobody can move across, and the outer bank gains { $stranded_unrest } unrest each turn.
bridges_rule-text = Chaque pont relie un faubourg, au-delà de la Neva, à un quartier du centre, en deçà. Tant qu'il est baissé et que la Révolution tient le faubourg, les manifestants le franchissent : à chaque tour, le quartier du centre gagne { $crossing_unrest } d'agitation, et la Révolution y gagne { $crossing_influence } d'influence. Tant qu'il est levé, nul ne peut le franchir, et le faubourg gagne { $stranded_unrest } d'agitation à chaque tour.

# source: a raised bridge is in the way
is_cut_off-phrase = un pont levé barre le passage

# source: no raised bridge is in the way
is_cut_off-not = aucun pont levé ne barre le passage

# source: { $a } borders { $b }, with no raised bridge between
is_within_reach-phrase = { $a } touche { $b }, sans pont levé entre les deux

# source: { $a } does not border { $b }, or a raised bridge lies between
is_within_reach-not = { $a } ne touche pas { $b }, ou un pont levé les sépare

# source: { $s } has an armed unit at either end of { $b }
has_a_picket-phrase = { $s } a une unité armée à l'un des bouts de { $b }

# source: { $s } has no armed unit at either end of { $b }
has_a_picket-not = { $s } n'a d'unité armée à aucun bout de { $b }

# source: Bridge
on_page = Pont

# source: Raised bridge
on_page-2 = Pont levé

# source: Bridges
on_page-3 = Les ponts

# source: raised
on_page-4 = levé

# source: down
on_page-5 = baissé

# source: Bridge\tOuter bank\tInner bank\tSpan
on_board = Pont\tCôté faubourgs\tCôté centre\tTablier

# source: { $b }\t{ $b_outer }\t{ $b_inner }\traised
on_board-2 = { $b }\t{ $b_outer }\t{ $b_inner }\tlevé

# source: { $b }\t{ $b_outer }\t{ $b_inner }\tdown
on_board-3 = { $b }\t{ $b_outer }\t{ $b_inner }\tbaissé

## campaign.fronde

# source: The garrison remembers
memory_rule-name = La garnison se souvient

# source: In a campaign, each regiment by which a side led at the end of a level, up to three, moves every allegiance { $memory_pull } its way at the start of the next. If the Revolution ends February holding the Arsenal, it has one more factory squad in July. If the Law ends July with a Bolshevik leader in prison, it has 3 more money in October.
memory_rule-text = En campagne, chaque régiment d'avance qu'un camp avait à la fin d'un niveau, jusqu'à trois, déplace toutes les allégeances de { $memory_pull } en sa faveur au début du suivant. Si la Révolution tient l'Arsenal à la fin de février, elle a une milice d'usine de plus en juillet. Si la Loi détient un chef bolchevique à la fin de juillet, elle a 3 d'argent de plus en octobre.

# source: the lead that the garrison remembers
garrison_memory-phrase = l'avance dont la garnison se souvient

# source: the Revolution's lead in regiments
garrison_memory-label = l'avance de la Révolution en régiments

# source: the workers kept the rifles of February
rifles_kept-phrase = les ouvriers ont gardé les fusils de février

# source: the workers have no rifles from February
rifles_kept-not = les ouvriers n'ont pas de fusils de février

# source: a Bolshevik leader was in prison at the end of July
leader_jailed-phrase = un chef bolchevique était en prison à la fin de juillet

# source: no Bolshevik leader was in prison at the end of July
leader_jailed-not = aucun chef bolchevique n'était en prison à la fin de juillet

# source: the lead in regiments, the Arsenal and the prisoners are remembered for the next level
remember-phrase = l'avance en régiments, l'Arsenal et les prisonniers sont retenus pour le niveau suivant

# source: the garrison remembers the level before, and the regiments that have made up their minds come out
open_the_barracks-phrase = la garnison se souvient du niveau précédent, et les régiments déjà décidés sortent

# source: The garrison remembers last time: every regiment starts { $memory_pull_abs_garrison_memory } nearer to { $leader }.
open_the_barracks = La garnison se souvient : chaque régiment penche au départ de { $memory_pull_abs_garrison_memory } de plus vers { $leader }.

## chapter.fronde

# source: Petrograd 1917
petrograd-name = Petrograd 1917

# source: In the third winter of the war, the capital is short of bread and crowded with soldiers who dread the front. The Law is first the Tsar's government, then the Provisional Government. Dates are in the Julian calendar, thirteen days behind the West's.
petrograd-text = Au troisième hiver de la guerre, la capitale manque de pain et regorge de soldats qui redoutent le front. La Loi est d'abord le gouvernement du tsar, puis le Gouvernement provisoire. Les dates sont celles du calendrier julien, en retard de treize jours sur l'Occident.

# source: A tie goes to the Law
tie_rule-name = L'égalité profite à la Loi

# source: The Revolution must finish first. If both sides complete an objective on the same turn, the Law wins. It also wins if neither has completed one when the last turn ends.
tie_rule-text = La Révolution doit finir la première. Si les deux camps remplissent un objectif au même tour, la Loi l'emporte. Elle l'emporte aussi si aucun n'en a rempli à la fin du dernier tour.

# source: Both sides have completed an objective on the same turn, and a tie goes to the Law.
on_won = Les deux camps ont rempli un objectif au même tour, et l'égalité profite à la Loi.

# source: Time has run out with no objective completed, and a tie goes to the Law.
on_won-2 = Le temps est écoulé sans qu'aucun objectif soit rempli, et l'égalité profite à la Loi.

# source: A tie goes to the Law
on_page-6 = L'égalité profite à la Loi

# source: The Revolution had to complete an objective before the Law did, and before time ran out.
on_page-7 = La Révolution devait remplir un objectif avant la Loi, et avant la fin du temps imparti.

# source: A street holds only so many
crowding_rule-name = La rue a ses limites

# source: Of the influence that a side's units, buildings and neighbouring districts bring it in one district each turn, all beyond { $full_presence } counts for half.
crowding_rule-text = De l'influence que ses unités, ses bâtiments et les quartiers voisins apportent à un camp dans un quartier à chaque tour, tout ce qui dépasse { $full_presence } compte pour moitié.

## demands.fronde

# source: A family cannot live on resolutions.
strike_pay-text = Une famille ne vit pas de résolutions.

# source: Strike pay
strike_pay-name = Une caisse de grève

# source: To the Nevsky
to_the_nevsky-name = À la Nevski

# source: The suburbs want to be seen where the rich live.
to_the_nevsky-text = Les faubourgs veulent se montrer là où vivent les riches.

# source: The men will obey only those whom they have chosen.
elected_officers-text = Les hommes n'obéiront qu'à ceux qu'ils auront choisis.

# source: Elected officers
elected_officers-name = Des officiers élus

# source: The party will not share a platform with supporters of the war.
no_compromise-text = Le parti ne partagera pas la tribune avec les partisans de la guerre.

# source: No compromise
no_compromise-name = Pas de compromis

# source: The colonels want to be backed when they punish.
restore_discipline-text = Les colonels veulent être soutenus quand ils punissent.

# source: Restore discipline
restore_discipline-name = Rétablir la discipline

# source: The Cossacks will not ride out alone again.
infantry_support-text = Les Cosaques ne sortiront plus seuls.

# source: Infantry support
infantry_support-name = L'appui de l'infanterie

# source: Keep them out of the centre
keep_them_out-name = Leur interdire le centre

# source: The clerks cannot get to their desks for the crowds.
keep_them_out-text = La foule empêche les employés de gagner leurs bureaux.

# source: Red flags on the Nevsky
red_nevsky-name = Drapeaux rouges sur la Nevski

# source: The avenue is to belong to the workers.
red_nevsky-text = L'avenue sera aux ouvriers.

# source: A steady garrison
steady_garrison-name = Une garnison sûre

# source: An order is to be an order again.
steady_garrison-text = Un ordre redeviendra un ordre.

# source: The river closed
river_closed-name = Le fleuve fermé

# source: The Neva is to be the government's moat.
river_closed-text = La Neva servira de douve au gouvernement.

## factions.fronde

# source: the Workers
workers-name = les Ouvriers

# source: The war has swollen the factories, and prices have outrun their pay.
workers-text = La guerre a gonflé les usines, et les prix ont distancé les salaires.

# source: the Bolsheviks
bolsheviks-name = les Bolcheviks

# source: They begin the year with their leaders in exile.
bolsheviks-text = Quand l'année commence, leurs chefs sont en exil.

# source: the Soldiers and Sailors
soldiers-name = les Soldats et Marins

# source: Having disobeyed once, they put every order to the vote.
soldiers-text = Ayant désobéi une fois, ils mettent chaque ordre aux voix.

# source: the Officers
officers-name = les Officiers

# source: The best of them are at the front, or buried there.
officers-text = Les meilleurs sont au front, ou y sont enterrés.

# source: the Cossacks
cossacks-name = les Cosaques

# source: They are tired of being sent against crowds.
cossacks-text = Ils sont las d'être lancés contre les foules.

# source: the Ministries
ministries-name = les Ministères

# source: Ministers come and go, and their clerks and policemen stay.
ministries-text = Les ministres passent, leurs commis et leurs policiers restent.

# source: the Moderate Socialists
moderates-name = les Socialistes modérés

# source: Mensheviks and Socialist Revolutionaries have the soldiers' ear, and no wish to govern alone.
moderates-text = Mencheviks et socialistes-révolutionnaires ont l'oreille des soldats, et nulle envie de gouverner seuls.

# source: the Railwaymen
railwaymen-name = les Cheminots

# source: Neither flour nor troops reach the capital without them.
railwaymen-text = Sans eux, ni la farine ni les troupes n'atteignent la capitale.

## garrison.fronde

# source: regiment[s]
regiment-phrase = régiment[s]

# source: the home district of { $self }
regiment-barracks-phrase = le quartier de { $self }

# source: { $self } is quartered in { $value }
regiment-barracks-is = { $self } est caserné dans { $value }

# source: { $self } is not quartered in { $value }
regiment-barracks-not = { $self } n'est pas caserné dans { $value }

# source: quartered in { $value }
regiment-barracks-with = en garnison dans { $value }

# source: not quartered in { $value }
regiment-barracks-without = en garnison ailleurs que dans { $value }

# source: its barracks are in { $value }
regiment-barracks-rule = sa caserne est dans { $value }

# source: the allegiance of { $self }
regiment-allegiance-phrase = l'allégeance de { $self }

# source: { $self } moves { $amount } toward { $side }
regiment-allegiance-toward = { $self } penche de { $amount } de plus vers { $side }

# source: allegiance
regiment-allegiance-label = allégeance

# source: the side that { $self } has declared for
regiment-declared-phrase = le camp pour lequel { $self } s'est déclaré

# source: { $self } has declared for { $value }
regiment-declared-is = { $self } s'est déclaré pour { $value }

# source: { $self } has not declared for { $value }
regiment-declared-not = { $self } ne s'est pas déclaré pour { $value }

# source: declared for { $value }
regiment-declared-with = aux côtés de { $value }

# source: not declared for { $value }
regiment-declared-without = n'ayant pas rejoint { $value }

# source: the company of { $self }
regiment-company-phrase = la compagnie de { $self }

# source: { $value } is the company of { $self }
regiment-company-is = { $value } est la compagnie de { $self }

# source: whose company is { $value }
regiment-company-with = dont la compagnie est { $value }

# source: the Volynsky Regiment
volynsky-name = le régiment de Volhynie

# source: Volynsky
volynsky-short_name = Volhynie

# source: Its training detachment is thought the best drilled in the city.
volynsky-text = Son détachement d'instruction passe pour le mieux dressé de la ville.

# source: the Preobrazhensky Regiment
preobrazhensky-name = le régiment Préobrajenski

# source: Preobrazhensky
preobrazhensky-short_name = Préobrajenski

# source: Peter the Great's own, and the senior regiment of the Guard.
preobrazhensky-text = Celui de Pierre le Grand, et le premier régiment de la Garde.

# source: the Pavlovsky Regiment
pavlovsky-name = le régiment Pavlovski

# source: Pavlovsky
pavlovsky-short_name = Pavlovski

# source: Its barracks run down one side of the Field of Mars.
pavlovsky-text = Sa caserne borde tout un côté du Champ-de-Mars.

# source: the Kexholm Regiment
kexholm-name = le régiment de Kexholm

# source: Kexholm
kexholm-short_name = Kexholm

# source: It is quartered a few steps from the telegraph.
kexholm-text = Il est caserné à quelques pas du télégraphe.

# source: the Semyonovsky Regiment
semyonovsky-name = le régiment Semionovski

# source: Semyonovsky
semyonovsky-short_name = Semionovski

# source: Nobody has forgotten that it crushed the Moscow rising of 1905.
semyonovsky-text = Nul n'a oublié qu'il a écrasé l'insurrection de Moscou en 1905.

# source: the Finland Regiment
finland-name = le régiment de Finlande

# source: Finland
finland-short_name = Finlande

# source: Russians despite the name, who live among the island's shipyards.
finland-text = Des Russes, malgré ce nom, qui vivent parmi les chantiers navals de l'île.

# source: the Moscow Regiment
moscow-name = le régiment de Moscou

# source: Moscow
moscow-short_name = Moscou

# source: Factories surround its barracks on every side.
moscow-text = Les usines cernent sa caserne de tous côtés.

# source: the First Machine Gun Regiment
machine_gunners-name = le 1er régiment de mitrailleurs

# source: Machine Gun
machine_gunners-short_name = Mitrailleurs

# source: It marched in from Oranienbaum in February, and will not leave.
machine_gunners-text = Venu à pied d'Oranienbaum en février, il refuse de repartir.

# source: The garrison
allegiance_rule-name = La garnison

# source: Each regiment has its barracks in a district, and an allegiance that agitation raises and discipline lowers each turn. Agitation is a point for every { $unrest_per_agitation } unrest there, and { $agitator_pull } for each agitator there. Discipline is { $officer_pull } for each officer there. Only two agitators and two officers count. Holding the district adds { $holder_pull } for either side, and each of its regiments next door adds { $example_pull }, unless a raised bridge lies between. Every assault by the Law adds { $bloodshed_pull } to the allegiance of all wavering regiments.
allegiance_rule-text = Chaque régiment a sa caserne dans un quartier, et une allégeance que la propagande fait monter et la discipline baisser à chaque tour. La propagande vaut un point par tranche de { $unrest_per_agitation } d'agitation dans ce quartier, et { $agitator_pull } par agitateur présent. La discipline vaut { $officer_pull } par officier présent. Seuls deux agitateurs et deux officiers comptent. Tenir le quartier ajoute { $holder_pull } pour l'un ou l'autre camp, et chacun de ses régiments voisins ajoute { $example_pull }, sauf si un pont levé les sépare. Chaque assaut de la Loi ajoute { $bloodshed_pull } à l'allégeance de tous les régiments hésitants.

# source: Mutiny, or standing firm
mutiny_rule-name = Se mutiner ou tenir bon

# source: Once its allegiance has moved, a regiment that leans { $declaring_allegiance } toward the Revolution mutinies, and one that leans as far toward the Law stands firm. It sends a company into the street for that side. If it ever stops leaning that way, it wavers again and its company leaves play.
mutiny_rule-text = Une fois son allégeance modifiée, un régiment qui penche de { $declaring_allegiance } vers la Révolution se mutine, et celui qui penche d'autant vers la Loi tient bon. Il envoie une compagnie dans la rue pour ce camp. S'il cesse de pencher de ce côté, il hésite de nouveau et sa compagnie quitte le jeu.

# source: The seat of power
seat_rule-name = Le siège du pouvoir

# source: The seat of power is the Tauride quarter in February and July, and Palace Square in October. Each regiment that has declared for a side brings it { $regiment_weight } influence there each turn.
seat_rule-text = Le siège du pouvoir est le quartier de Tauride en février et en juillet, et la place du Palais en octobre. Chaque régiment déclaré pour un camp lui apporte { $regiment_weight } d'influence à cet endroit à chaque tour.

# source: The hour of choice
choosing_rule-name = L'heure du choix

# source: Nobody wants to be on the losing side. From turn { $choosing_turn }, each wavering regiment also moves { $choosing_pull } a turn the way that it already leans.
choosing_rule-text = Personne ne veut être du côté des perdants. À partir du tour { $choosing_turn }, chaque régiment hésitant glisse en outre de { $choosing_pull } par tour du côté où il penche déjà.

# source: Backs to the wall
underdog_rule-name = Le dos au mur

# source: A side that has at least { $desperate_gap } regiments fewer than its enemy has 1 more Action Point a turn.
underdog_rule-text = Un camp qui a au moins { $desperate_gap } régiments de moins que son adversaire a 1 point d'action de plus par tour.

# source: the seat of power
seat_of_power-phrase = le siège du pouvoir

# source: the number of regiments that have declared for { $s }
regiments_for-phrase = le nombre de régiments déclarés pour { $s }

# source: { $s } has at least { $amount } regiment[s]
regiments_for-least = { $s } a au moins { $amount } régiment[s]

# source: the number of regiments in mutiny
regiments_in_mutiny-phrase = le nombre de régiments mutinés

# source: at least { $amount } regiment[s] [is|are] in mutiny
regiments_in_mutiny-least = au moins { $amount } régiment[s] [est|sont] mutiné[s]

# source: the number of regiments standing firm
firm_regiments-phrase = le nombre de régiments fidèles

# source: at least { $amount } regiment[s] [is|are] standing firm
firm_regiments-least = au moins { $amount } régiment[s] [est|sont] fidèle[s]

# source: { $s } has at least { $desperate_gap } regiments fewer than its enemy
is_desperate-phrase = { $s } a au moins { $desperate_gap } régiments de moins que son adversaire

# source: { $r } wavers
wavers-phrase = { $r } hésite

# source: { $r } has declared for a side
wavers-not = { $r } s'est déclaré pour un camp

# source: still wavering
wavers-with = encore indécis

# source: a regiment of { $s } is quartered next to { $r }, with no raised bridge between
has_an_example-phrase = un régiment de { $s } est caserné à côté de { $r }, sans pont levé entre les deux

# source: no regiment of { $s } is within reach of { $r }
has_an_example-not = aucun régiment de { $s } n'est à portée de { $r }

# source: the pull on { $r } of the ground and the regiments that { $s } holds
surroundings-phrase = l'effet sur { $r } du terrain et des régiments que tient { $s }

# source: the agitation in { $r }
agitation-phrase = la propagande dans { $r }

# source: the discipline in { $r }
discipline-phrase = la discipline dans { $r }

# source: the pull on { $r } this turn
pull_on-phrase = la pression qui s'exerce ce tour-ci sur { $r }

# source: every wavering regiment moves { $amount } toward { $s }
sway_the_garrison-phrase = chaque régiment indécis penche de { $amount } de plus vers { $s }

# source: { $r } declares for { $s } and sends out a company
come_out-phrase = { $r } se déclare pour { $s } et fait sortir une compagnie

# source: Mutiny breaks out in { $r }.
come_out = Une mutinerie éclate dans { $r }.

# source: Discipline holds in { $r }.
come_out-2 = La discipline tient bon dans { $r }.

# source: { $r } wavers again, and its company leaves play
stand_down-phrase = { $r } hésite de nouveau, et sa compagnie quitte le jeu

# source: The men of { $r } go back to barracks.
stand_down = Les hommes de { $r } rentrent à la caserne.

# source: each regiment mutinies, stands firm or wavers, according to its allegiance
muster-phrase = chaque régiment se mutine, tient bon ou hésite, selon son allégeance

# source: one wavering regiment, at random, moves { $opening_mood } toward the Revolution, and another as far toward the Law
sound_out_the_barracks-phrase = un régiment hésitant, pris au hasard, penche de { $opening_mood } de plus vers la Révolution, et un autre d'autant vers la Loi

# source: There is grumbling in { $restless }, and a popular colonel has taken over { $steady }.
sound_out_the_barracks = On murmure dans { $restless }, et un colonel aimé de ses hommes a pris la tête de { $steady }.

# source: the allegiance of each regiment rises by its agitation and falls by its discipline
pull_on_the_garrison-phrase = l'allégeance de chaque régiment monte de sa propagande et baisse de sa discipline

# source: { $r } moves { $amount } toward { $s }, and wavers again if that leaves it leaning less than { $relenting_allegiance } the other way
win_back-phrase = { $r } penche de { $amount } de plus vers { $s }, et hésite de nouveau s'il penche alors de moins de { $relenting_allegiance } de l'autre côté

# source: The garrison
on_page-8 = La garnison

# source: In mutiny
on_page-9 = Mutinés

# source: Wavering
on_page-10 = Hésitants

# source: Standing firm
on_page-11 = Fidèles

# source: Moderates
on_page-12 = Modérés

# source: Each drum is a regiment. It mutinies at { $declaring_allegiance } allegiance, and stands firm at -{ $declaring_allegiance }.
on_page-13 = Chaque tambour est un régiment. Il se mutine à { $declaring_allegiance } d'allégeance, et tient bon à -{ $declaring_allegiance }.

# source: Allegiance
on_page-14 = Allégeance

# source: Regiment\tNow\tPull
on_page-15 = Régiment	Val.	Élan

# source: seat of power
on_page-16 = le pouvoir

# source: Agitation
on_page-17 = Propagande

# source: Discipline
on_page-18 = Discipline

# source: Regiment\tBarracks\tAllegiance\tAgitation\tDiscipline\tStance
on_board-4 = Régiment\tCaserne\tAllégeance\tPropagande\tDiscipline\tAttitude

# source: { $r }\t{ $r_barracks }\t{ $r_allegiance }\t{ $agitation_r }\t{ $discipline_r }\tin mutiny
on_board-5 = { $r }\t{ $r_barracks }\t{ $r_allegiance }\t{ $agitation_r }\t{ $discipline_r }\tmutiné

# source: { $r }\t{ $r_barracks }\t{ $r_allegiance }\t{ $agitation_r }\t{ $discipline_r }\tstands firm
on_board-6 = { $r }\t{ $r_barracks }\t{ $r_allegiance }\t{ $agitation_r }\t{ $discipline_r }\ttient bon

# source: { $r }\t{ $r_barracks }\t{ $r_allegiance }\t{ $agitation_r }\t{ $discipline_r }\twavers
on_board-7 = { $r }\t{ $r_barracks }\t{ $r_allegiance }\t{ $agitation_r }\t{ $discipline_r }\thésite

# source: A regiment mutinies at { $declaring_allegiance } allegiance, and stands firm at -{ $declaring_allegiance }.
on_board-8 = Un régiment se mutine à { $declaring_allegiance } d'allégeance, et tient bon à -{ $declaring_allegiance }.

## 1_february.fronde

# source: The February Days
february-name = Les journées de Février

# source: 23 February 1917, or 8 March in the West. The women of the Vyborg mills have walked out for bread, and the Tsar has just left for army headquarters. The Revolution has crowds and no guns: it must cross the river and win the soldiers. The Tsar's government must clear the streets with a garrison that may not bear being asked to.
february-text = 23 février 1917, le 8 mars en Occident. Les ouvrières des filatures de Vyborg ont débrayé pour du pain, et le tsar vient de partir pour le grand quartier général. La Révolution a des foules et pas de fusils : il lui faut passer le fleuve et gagner les soldats. Le gouvernement du tsar doit dégager les rues avec une garnison qui ne supportera peut-être pas qu'on le lui demande.

# source: The bakeries have run out in { $d }, and the queue has become a crowd.
february-start = Les boulangeries sont vides dans { $d }, et la file d'attente est devenue une foule.

# source: The garrison goes over
february-garrison_goes_over-name = La garnison change de camp

# source: There is nobody left to send against the mutineers.
february-garrison_goes_over-text = Il ne reste personne à envoyer contre les mutins.

# source: Abdication
february-past_recall-name = L'abdication

# source: With soldiers at the Duma's door and the throne discredited, the generals advise the Tsar to go.
february-past_recall-text = Les soldats sont à la porte de la Douma et le trône est discrédité : les généraux conseillent au tsar de partir.

# source: Open the Arsenal
february-open_the_arsenal-name = Ouvrir l'Arsenal

# source: A people with rifles cannot be sent home.
february-open_the_arsenal-text = On ne renvoie pas chez lui un peuple qui a des fusils.

# source: Only a bread riot
february-only_a_riot-name = Une simple émeute de la faim

# source: The dynasty has outlived worse.
february-only_a_riot-text = La dynastie a survécu à pire.

# source: The Guard stands firm
february-guard_stands_firm-name = La Garde tient bon

# source: It is 1905 over again.
february-guard_stands_firm-text = C'est 1905 qui recommence.

# source: Keep the Nevsky
february-keep_the_nevsky-name = Garder la Nevski

# source: The theatres need not close.
february-keep_the_nevsky-text = Les théâtres n'auront pas à fermer.

# source: Hold meetings in the barracks: one mutiny spreads to the next. Or wear down Legitimacy with riots, and take the Tauride quarter with two regiments behind you.
february-win_the_barracks-text = Tenez des meetings dans les casernes : une mutinerie gagne la voisine. Ou bien usez la Légitimité par des émeutes, et prenez le quartier de Tauride avec l'appui de deux régiments.

# source: Win the barracks
february-win_the_barracks-name = Gagner les casernes

# source: Raise the bridges, and put officers beside the regiments that waver. Two firm regiments and Znamenskaya Square end it early; otherwise keep the Nevsky and your Legitimacy to the last day.
february-close_the_river-text = Levez les ponts, et placez des officiers auprès des régiments qui hésitent. Deux régiments fidèles et la place Znamenskaïa abrègent l'affaire ; sinon, gardez la perspective Nevski et votre Légitimité jusqu'au dernier jour.

# source: Close the river
february-close_the_river-name = Fermer le fleuve

# source: Abdication takes only one turn. Keep the Tauride quarter out of enemy hands, or Legitimacy above 40.
february-abdication_looms-text = Un seul tour suffit à l'abdication. Ne laissez pas le quartier de Tauride à l'adversaire, ou gardez plus de 40 de Légitimité.

# source: A tie goes to the Law. If it still has the Nevsky and 25 Legitimacy on the last turn, it wins even if the Revolution completes an objective on that turn.
february-last_days-text = L'égalité profite à la Loi. Si elle a encore la perspective Nevski et 25 de Légitimité au dernier tour, elle l'emporte même si la Révolution remplit un objectif à ce tour.

# source: Women's Day
february-womens_day-name = La journée des femmes

# source: The mill hands have struck against the advice of every party, and are calling out the metalworkers.
february-womens_day-text = Les fileuses ont cessé le travail contre l'avis de tous les partis, et font débrayer les métallurgistes.

# source: Follow the women
february-womens_day-follow_the_women-name = Suivre les femmes

# source: Print a leaflet
february-womens_day-print_a_leaflet-name = Imprimer un tract

# source: Announce that there is flour
february-womens_day-announce_there_is_flour-name = Annoncer qu'il y a de la farine

# source: Bar the Liteiny Bridge
february-womens_day-bar_the_liteiny_bridge-name = Barrer le pont Liteïny

# source: The Tsar's telegram
february-tsars_telegram-name = Le télégramme du tsar

# source: From Mogilev, Nicholas commands that the disorders in the capital be ended tomorrow.
february-tsars_telegram-text = De Moguilev, Nicolas ordonne de mettre fin dès demain aux désordres dans la capitale.

# source: Appeal to the soldiers
february-tsars_telegram-appeal_to_the_soldiers-name = En appeler aux soldats

# source: Stay in the street
february-tsars_telegram-stay_in_the_street-name = Rester dans la rue

# source: Play for time
february-tsars_telegram-play_for_time-name = Gagner du temps

# source: Issue live rounds
february-tsars_telegram-issue_live_rounds-name = Distribuer les cartouches

# source: Morning in the Volynsky barracks
february-kirpichnikov-name = Au matin, à la caserne de Volhynie

# source: Sergeant Kirpichnikov and his men have talked all night, and agreed not to fire on the people.
february-kirpichnikov-text = Le sergent Kirpitchnikov et ses hommes ont parlé toute la nuit, et décidé de ne pas tirer sur le peuple.

# source: Go to the neighbours
february-kirpichnikov-go_to_the_neighbours-name = Aller chez les voisins

# source: Go to the Duma
february-kirpichnikov-go_to_the_duma-name = Aller à la Douma

# source: Wait for General Ivanov
february-kirpichnikov-wait_for_ivanov-name = Attendre le général Ivanov

# source: Send Kutepov
february-kirpichnikov-send_kutepov-name = Envoyer Koutepov

## 2_july.fronde

# source: the number of the Revolution's crowds and armed units in the Tauride quarter, up to three
petitioners-phrase = le nombre de foules et d'unités armées de la Révolution dans le quartier de Tauride, jusqu'à trois

# source: The Soviet's leaders will not be dictated to at bayonet point.
outrage_the_moderates = Les chefs du Soviet ne se laisseront rien dicter à la pointe des baïonnettes.

# source: The July Days
july-name = Les journées de Juillet

# source: 3 July 1917, or 16 July in the West. The Tsar is gone, the war goes on, and the machine gunners will not be sent to it. The Revolution marches on the Tauride Palace, to make the Soviet take a power that its leaders do not want. The Provisional Government must hold out there until the neutral regiments choose. It is a race: if both sides complete an objective on the same turn, or neither ever does, the Law wins.
july-text = 3 juillet 1917, le 16 juillet en Occident. Le tsar est tombé, la guerre continue, et les mitrailleurs refusent d'y partir. La Révolution marche sur le palais de Tauride pour obliger le Soviet à prendre un pouvoir dont ses chefs ne veulent pas. Le Gouvernement provisoire doit y tenir jusqu'à ce que les régiments neutres choisissent. C'est une course : si les deux camps remplissent un objectif au même tour, ou si aucun n'y parvient, la Loi l'emporte.

# source: The first column has not waited for the others, and is already in { $d }.
july-start = La première colonne n'a pas attendu les autres : elle est déjà dans { $d }.

# source: The rifles taken from the Arsenal in February come out of hiding, and arm one more squad.
july-start-2 = Les fusils pris à l'Arsenal en février sortent de leurs cachettes, et arment une milice de plus.

# source: Under the Soviet's windows
july-pressure_rule-name = Sous les fenêtres du Soviet

# source: Each turn, each of the Revolution's crowds and armed units in the Tauride quarter, up to three, moves the Moderate Socialists { $street_pressure } its way.
july-pressure_rule-text = À chaque tour, chaque foule ou unité armée de la Révolution dans le quartier de Tauride, jusqu'à trois, attire les Socialistes modérés de { $street_pressure } vers elle.

# source: Not at bayonet point
july-outrage_rule-name = Pas à la pointe des baïonnettes

# source: Each assault by the Revolution in the Tauride quarter, and the arrest of Tsereteli, moves the Moderate Socialists { $moderate_outrage } toward the Law.
july-outrage_rule-text = Chaque assaut de la Révolution dans le quartier de Tauride, ainsi que l'arrestation de Tsérétéli, fait pencher les Socialistes modérés de { $moderate_outrage } vers la Loi.

# source: All power to the Soviets
july-all_power-name = Tout le pouvoir aux soviets

# source: The Soviet's leaders cannot refuse for ever what armed men are pressing on them.
july-all_power-text = Les chefs du Soviet ne pourront pas toujours refuser ce que leur tendent des hommes en armes.

# source: The coalition cannot govern a city whose garrison marches against it.
july-masters_of_the_street-text = La coalition ne peut gouverner une ville dont la garnison marche contre elle.

# source: Masters of the street
july-masters_of_the_street-name = Maîtres de la rue

# source: Keep the Kshesinskaya mansion
july-keep_the_mansion-name = Garder l'hôtel Kschessinska

# source: The party has its offices in a ballerina's house, and its road to the Soviet runs through Liteiny.
july-keep_the_mansion-text = Le parti a ses bureaux chez une ballerine, et sa route vers le Soviet passe par le quartier Liteïny.

# source: The neutrals come out
july-neutrals_come_out-name = Les neutres sortent

# source: The Guards march to the Soviet's rescue with a band playing.
july-neutrals_come_out-text = La Garde marche au secours du Soviet, musique en tête.

# source: A crowd that the city has turned against goes home.
july-outlast_the_march-text = Une foule que la ville désavoue rentre chez elle.

# source: Outlast the march
july-outlast_the_march-name = Laisser passer la marche

# source: Cut off the suburbs
july-bridges_up-name = Isoler les faubourgs

# source: The rebel districts can be dealt with one at a time.
july-bridges_up-text = On pourra réduire les quartiers rebelles un à un.

# source: Cross the river before the bridges go up. Crowds at the Tauride win over the moderates, and meetings win regiments: either will do, if Opinion does not turn against you first.
july-hurry-text = Passez le fleuve avant qu'on lève les ponts. Les foules au palais de Tauride gagnent les modérés, et les meetings gagnent les régiments : l'un ou l'autre suffit, si l'Opinion ne se retourne pas d'abord contre vous.

# source: Hurry
july-hurry-name = Faire vite

# source: Hold the Tauride
july-hold_the_tauride-name = Tenir Tauride

# source: Keep the marchers out of the Tauride quarter. Then bring three regiments to stand firm, or turn Opinion with your agent, your prisoners and the story of German gold.
july-hold_the_tauride-text = Ne laissez pas le quartier de Tauride aux manifestants. Puis amenez trois régiments à tenir bon, ou retournez l'Opinion grâce à votre agent, à vos prisonniers et à l'histoire de l'or allemand.

# source: The Law is close to an objective, and a tie goes to the Law: you must finish a whole turn ahead of it. To break a firm regiment, fraternise with its company or send it a delegation.
july-finish_first-text = La Loi approche d'un objectif, et l'égalité lui profite : il vous faut finir au moins un tour avant elle. Pour ébranler un régiment fidèle, fraternisez avec sa compagnie ou envoyez-lui une délégation.

# source: The Revolution is close to an objective, but a tie goes to you: it is enough to finish on the same turn.
july-keep_pace-text = La Révolution approche d'un objectif, mais l'égalité vous profite : il vous suffit de finir au même tour qu'elle.

# source: To storm the Tauride quarter, or to arrest Tsereteli, moves the moderates { $moderate_outrage } toward the Law, on top of what the order says.
july-spare_the_soviet-text = Donner l'assaut dans le quartier de Tauride, ou arrêter Tsérétéli, fait pencher les modérés de { $moderate_outrage } vers la Loi, en plus de ce qu'annonce l'ordre.

# source: The Kadets resign
july-kadets_resign-name = Les KD démissionnent

# source: The liberal ministers have left the cabinet over Ukraine, and the offensive is failing.
july-kadets_resign-text = Les ministres libéraux ont quitté le cabinet à propos de l'Ukraine, et l'offensive s'enlise.

# source: Call for restraint
july-kadets_resign-call_for_restraint-name = Appeler à la retenue

# source: Lead the march
july-kadets_resign-lead_the_march-name = Prendre la tête de la marche

# source: Lean on the Soviet
july-kadets_resign-lean_on_the_soviet-name = S'appuyer sur le Soviet

# source: Ban demonstrations
july-kadets_resign-ban_demonstrations-name = Interdire les manifestations

# source: Kronstadt comes ashore
july-kronstadt_lands-name = Cronstadt débarque

# source: Thousands of armed sailors have landed on Vasilievsky Island, and ask where they are to go.
july-kronstadt_lands-text = Des milliers de marins en armes ont débarqué sur l'île Vassilievski, et demandent où aller.

# source: Hear Lenin from the balcony
july-kronstadt_lands-hear_lenin-name = Écouter Lénine au balcon

# source: March with the band
july-kronstadt_lands-march_with_the_band-name = Défiler en musique

# source: Tell citizens to keep indoors
july-kronstadt_lands-keep_indoors-name = Prier les habitants de rester chez eux

# source: Wire the Fifth Army
july-kronstadt_lands-wire_the_fifth_army-name = Télégraphier à la Ve armée

# source: Chernov is seized
july-chernov_seized-name = Tchernov est empoigné

# source: Sailors have pushed the minister of agriculture into a car, and Trotsky is climbing onto it to speak.
july-chernov_seized-text = Des marins ont poussé le ministre de l'Agriculture dans une voiture, et Trotski y grimpe pour parler.

# source: Let him go
july-chernov_seized-let_him_go-name = Le relâcher

# source: Keep a hostage
july-chernov_seized-keep_a_hostage-name = Garder un otage

# source: Go on debating
july-chernov_seized-go_on_debating-name = Poursuivre les débats

# source: Call on the Guards
july-chernov_seized-call_the_guards-name = Faire appel à la Garde

# source: Pereverzev's dossier
july-german_papers-name = Le dossier Pereverzev

# source: The minister of justice has papers that are said to show Lenin in German pay.
july-german_papers-text = Le ministre de la Justice détient des pièces censées prouver que Lénine est payé par l'Allemagne.

# source: Deny it
july-german_papers-deny_it-name = Démentir

# source: Demand an inquiry
july-german_papers-demand_an_inquiry-name = Exiger une enquête

# source: Check it first
july-german_papers-check_it_first-name = Vérifier d'abord

# source: Show the regiments
july-german_papers-show_the_regiments-name = Le montrer aux régiments

## 3_october.fronde

# source: October
october-name = Octobre

# source: Late October 1917, or early November in the West. The Bolsheviks now lead the Soviet, and its committee claims the garrison. The Revolution means to have the regiments, the telegraph and the Winter Palace before the Congress of Soviets can debate it. Kerensky's government has cadets, the bridges, and hopes of the front.
october-text = Fin octobre 1917, début novembre en Occident. Les bolcheviks dirigent désormais le Soviet, dont le comité revendique la garnison. La Révolution veut tenir les régiments, le télégraphe et le palais d'Hiver avant que le congrès des soviets puisse en débattre. Le gouvernement Kerenski a des élèves officiers, les ponts, et l'espoir du front.

# source: A squad of Red Guards has taken post in { $d }.
october-start = Une escouade de gardes rouges a pris position dans { $d }.

# source: The arrests of July have reassured the banks, which lend the government 3 money.
october-start-2 = Les arrestations de juillet ont rassuré les banques, qui prêtent 3 d'argent au gouvernement.

# source: Take the Winter Palace
october-take_the_palace-name = Prendre le palais d'Hiver

# source: The Congress is to be handed an accomplished fact.
october-take_the_palace-text = Le congrès sera mis devant le fait accompli.

# source: The key points are the telegraph at the Admiralty, the station on Znamenskaya Square and the fortress on the Petrograd Side.
october-take_the_city-text = Les points clés sont le télégraphe, à l'Amirauté, la gare, place Znamenskaïa, et la forteresse, dans le quartier de Petrograd.

# source: Take the city
october-take_the_city-name = Prendre la ville

# source: Its guns face the palace across the river.
october-win_the_fortress-text = Ses canons font face au palais, de l'autre côté du fleuve.

# source: Win the fortress
october-win_the_fortress-name = Gagner la forteresse

# source: A government that is still sitting can still be rescued.
october-hold_out-text = Tant qu'il siège, un gouvernement peut être secouru.

# source: Hold out
october-hold_out-name = Tenir

# source: March on Smolny
october-close_smolny-name = Marcher sur Smolny

# source: With troops from the front at the end of its street, the committee can only scatter.
october-close_smolny-text = Avec des troupes du front au bout de sa rue, le comité ne peut que se disperser.

# source: A regiment of one's own
october-a_regiment_of_ones_own-name = Un régiment à soi

# source: Somebody in the garrison still answers the telephone.
october-a_regiment_of_ones_own-text = Quelqu'un, dans la garnison, répond encore au téléphone.

# source: Win the regiments first: each weighs on Palace Square. If the palace is too well guarded, take the city round it. Watch the Tauride quarter, and delay the troop trains.
october-regiments_first-text = Gagnez d'abord les régiments : chacun pèse sur la place du Palais. Si le palais est trop bien gardé, prenez la ville autour de lui. Surveillez le quartier de Tauride, et retardez les trains de troupes.

# source: Regiments first
october-regiments_first-name = Les régiments d'abord

# source: The garrison is slipping away. Send for the front early, and take the Tauride quarter for a march on Smolny; or hold Palace Square to the last day, and keep the telegraph and the station out of enemy hands.
october-deny_the_garrison-text = La garnison vous échappe. Appelez tôt les troupes du front, et prenez le quartier de Tauride pour marcher sur Smolny ; ou bien tenez la place du Palais jusqu'au dernier jour, sans laisser prendre le télégraphe ni la gare.

# source: Deny the garrison
october-deny_the_garrison-name = Neutraliser la garnison

# source: Each regiment in mutiny brings the Revolution influence on Palace Square every turn, and with three it wins as soon as the square falls. An amnesty can send one back to barracks; troops, patrols and a cordon slow the rest.
october-regiments_at_the_gates-text = Chaque régiment mutiné donne à la Révolution de l'influence sur la place du Palais, à chaque tour ; avec trois, elle gagne dès que la place tombe. Une amnistie peut en renvoyer un à la caserne ; des troupes, des patrouilles et un cordon freinent les autres.

# source: A tie goes to the Law. If it still holds Palace Square on the last turn, it wins even if the Revolution takes the city on that turn.
october-last_days-text = L'égalité profite à la Loi. Si elle tient encore la place du Palais au dernier tour, elle l'emporte même si la Révolution prend la ville à ce tour.

# source: Smolny claims the garrison
october-countersignature-name = Smolny revendique la garnison

# source: Colonel Polkovnikov has refused to let the Soviet's commissars countersign his orders.
october-countersignature-text = Le colonel Polkovnikov a refusé que les commissaires du Soviet contresignent ses ordres.

# source: Break with the staff
october-countersignature-break_with_the_staff-name = Rompre avec l'état-major

# source: Call it defence
october-countersignature-call_it_defence-name = Parler de légitime défense

# source: Send an ultimatum
october-countersignature-send_an_ultimatum-name = Envoyer un ultimatum

# source: Offer talks
october-countersignature-offer_talks-name = Proposer des pourparlers

# source: Cadets at the printing works
october-presses_sealed-name = Des élèves officiers à l'imprimerie

# source: At dawn on the 24th the government moves against Rabochy Put, and calls in its last volunteers.
october-presses_sealed-text = Le 24 à l'aube, le gouvernement frappe le Rabotchi Pout et rappelle ses derniers volontaires.

# source: Break the seals
october-presses_sealed-break_the_seals-name = Briser les scellés

# source: Alert the regiments
october-presses_sealed-alert_the_regiments-name = Alerter les régiments

# source: Go to the Pre-Parliament
october-presses_sealed-ask_for_a_vote-name = Aller au Préparlement

# source: Raise the bridges
october-presses_sealed-raise_them_all-name = Lever les ponts

# source: A man with a bandaged face
october-lenin_comes-name = Un homme au visage bandé

# source: Lenin has left his hiding place on the Vyborg Side, and crossed the city in a wig.
october-lenin_comes-text = Lénine a quitté sa cachette du quartier de Vyborg et traversé la ville sous une perruque.

# source: Wait for the Congress
october-lenin_comes-wait_for_the_congress-name = Attendre le congrès

# source: Strike tonight
october-lenin_comes-strike_tonight-name = Frapper cette nuit

# source: Double the patrols
october-lenin_comes-double_the_patrols-name = Doubler les patrouilles

# source: Plead with the Cossacks
october-lenin_comes-plead_with_the_cossacks-name = Supplier les Cosaques

# source: The Aurora moves upriver
october-aurora-name = L'Aurore remonte le fleuve

# source: The cruiser has anchored by the Nikolaevsky Bridge, and her sailors are closing the span.
october-aurora-text = Le croiseur a mouillé près du pont Nicolas, et ses marins en rétablissent le passage.

# source: Call on the palace to surrender
october-aurora-summon_the_palace-name = Sommer le palais de se rendre

# source: Land a party
october-aurora-land_a_party-name = Débarquer un détachement

# source: Stay in session
october-aurora-stay_in_session-name = Rester en séance

# source: Send Kerensky to find troops
october-aurora-drive_to_the_front-name = Envoyer Kerenski chercher des troupes

## map.fronde

# source: key point[s]
key_point-phrase = point[s] clé[s]

# source: Vasilievsky Island
vasilievsky-name = l'île Vassilievski
    .dans = sur l'île Vassilievski

# source: the Petrograd Side
petrograd_side-name = le quartier de Petrograd

# source: the Vyborg Side
vyborg-name = le quartier de Vyborg

# source: Okhta
okhta-name = Okhta
    .dans = à Okhta

# source: the Admiralty
admiralty-name = l'Amirauté
    .dans = à l'Amirauté

# source: Palace Square
palace_square-name = la place du Palais
    .dans = sur la place du Palais

# source: Nobody crosses so much open ground unseen.
palace_square-text = Nul ne traverse tant d'espace découvert sans être vu.

# source: the Field of Mars
field_of_mars-name = le Champ-de-Mars
    .dans = au Champ-de-Mars

# source: the Liteiny quarter
liteiny-name = le quartier Liteïny

# source: the Tauride quarter
tauride-name = le quartier de Tauride

# source: Smolny
smolny-name = Smolny
    .dans = à Smolny

# source: Nevsky Prospekt
nevsky-name = la perspective Nevski
    .dans = sur la perspective Nevski

# source: Znamenskaya Square
znamenskaya-name = la place Znamenskaïa
    .dans = sur la place Znamenskaïa

# source: Zagorodny Prospekt
zagorodny-name = la perspective Zagorodny
    .dans = sur la perspective Zagorodny

# source: the Narva Gate
narva-name = la porte de Narva
    .dans = à la porte de Narva

# source: the Winter Palace
winter_palace-name = le palais d'Hiver

# source: Its state rooms have been a military hospital since 1915.
winter_palace-text = Ses salles d'apparat servent d'hôpital militaire depuis 1915.

# source: the Tauride Palace
tauride_palace-name = le palais de Tauride

# source: The Duma's house, in which the Soviet finds room too.
tauride_palace-text = La maison de la Douma, où le Soviet trouve aussi sa place.

# source: the Smolny Institute
smolny_institute-name = l'institut Smolny

# source: A school for daughters of the nobility, until the Soviet moves there in August.
smolny_institute-text = Un pensionnat de jeunes filles nobles, jusqu'à l'arrivée du Soviet en août.

# source: the Peter and Paul Fortress
fortress-name = la forteresse Pierre-et-Paul

# source: It holds the tombs of the tsars and the cells of their enemies.
fortress-text = Elle abrite les tombeaux des tsars et les cellules de leurs ennemis.

# source: the Kresty prison
kresty-name = la prison des Croix

# source: Two brick crosses on the river bank.
kresty-text = Deux croix de brique au bord du fleuve.

# source: the Arsenal
arsenal-name = l'Arsenal

# source: Rifles meant for the front are stacked here by the thousand.
arsenal-text = Les fusils destinés au front s'y entassent par milliers.

# source: the Central Telegraph
telegraph-name = le Télégraphe central

# source: Russia believes whatever is sent from here.
telegraph-text = La Russie croit tout ce qui part d'ici.

# source: the Nikolaevsky Station
nikolaevsky_station-name = la gare Nicolas

# source: The line from Moscow ends here.
nikolaevsky_station-text = La ligne de Moscou s'y termine.

# source: the Putilov Works
putilov_works-name = l'usine Poutilov

# source: The largest factory in the city makes guns, and strikes.
putilov_works-text = La plus grande usine de la ville fait des canons, et des grèves.

# source: the Kazan Cathedral
kazan_cathedral-name = la cathédrale de Kazan

# source: Demonstrators have gathered before its colonnade for forty years.
kazan_cathedral-text = On manifeste devant sa colonnade depuis quarante ans.

## news.fronde

# source: No bread today
no_bread-name = Pas de pain aujourd'hui

# source: The notice goes up in the bakers' windows before half the queue is served.
no_bread-text = L'écriteau paraît aux vitrines des boulangers avant que la moitié de la file soit servie.

# source: Work the queues
no_bread-work_the_queues-name = Haranguer les files d'attente

# source: Blame the bakers
no_bread-blame_the_bakers-name = Accuser les boulangers

# source: Open a kitchen
no_bread-open_a_kitchen-name = Ouvrir une cantine

# source: Word goes round the barracks that the next drafts for the front have been chosen.
marching_orders-text = Le bruit court dans les casernes que les prochains renforts pour le front sont désignés.

# source: Spread the word
marching_orders-spread_the_word-name = Répandre la nouvelle

# source: Offer protection
marching_orders-offer_protection-name = Offrir sa protection

# source: Let the drafts stand
marching_orders-let_the_drafts_stand-name = Maintenir les départs

# source: Put them off
marching_orders-put_them_off-name = Les ajourner

# source: Marching orders
marching_orders-name = Ordre de marche

# source: The wine cellars
wine_cellars-name = Les caves à vin

# source: Soldiers have broken into a merchant's cellar, in a country that has been dry since 1914.
wine_cellars-text = Des soldats ont forcé la cave d'un négociant, dans un pays au régime sec depuis 1914.

# source: Look away
wine_cellars-look_away-name = Fermer les yeux

# source: Smash the bottles
wine_cellars-smash_the_bottles-name = Briser les bouteilles

# source: Warn of anarchy
wine_cellars-warn_of_anarchy-name = Crier à l'anarchie

# source: Call on householders
wine_cellars-call_on_householders-name = En appeler aux propriétaires

# source: Engines without coal
no_coal-name = Des locomotives sans charbon

# source: Goods wagons stand in the sidings, and the depots ask who will pay the men.
no_coal-text = Les wagons attendent sur les voies de garage, et les dépôts demandent qui paiera les hommes.

# source: Make promises
no_coal-make_promises-name = Faire des promesses

# source: Pay the depots
no_coal-pay_the_depots-name = Payer les dépôts

# source: The ambassadors call
ambassadors-name = La visite des ambassadeurs

# source: Buchanan wants to know, for London and the Allies, whether Russia will go on fighting.
ambassadors-text = Buchanan veut savoir, pour Londres et les Alliés, si la Russie continuera de se battre.

# source: Denounce the war
ambassadors-denounce_the_war-name = Dénoncer la guerre

# source: Speak of defence
ambassadors-speak_of_defence-name = Parler de défense

# source: Give no date
ambassadors-give_no_date-name = Ne donner aucune date

# source: Pledge the army
ambassadors-pledge_the_army-name = Engager l'armée

# source: Letters from the village
village_letters-name = Des lettres du village

# source: The soldiers' wives write that there is nobody left to work the land.
village_letters-text = Les femmes des soldats écrivent qu'il ne reste personne pour travailler la terre.

# source: Talk of land
village_letters-talk_of_land-name = Parler de la terre

# source: Talk to the Cossacks
village_letters-talk_to_the_cossacks-name = Parler aux Cosaques

# source: Hold back the post
village_letters-hold_back_the_post-name = Retenir le courrier

# source: Grant leave
village_letters-grant_leave-name = Accorder des permissions

## law.fronde

# source: raise { $b }, so that nobody can cross it
raise_span-phrase = levez { $b }, que nul ne peut plus franchir

# source: The span swings open, and the trams stop on either bank.
raise_the_bridge-text = Le tablier s'ouvre, et les tramways s'arrêtent sur les deux rives.

# source: Raise the bridge
raise_the_bridge-name = Lever le pont

# source: What the men do not hear cannot tempt them.
confine_to_barracks-text = Ce que les hommes n'entendent pas ne peut les tenter.

# source: Confine to barracks
confine_to_barracks-name = Consigner à la caserne

# source: The staff finds a car for him.
send_an_officer-text = L'état-major lui trouve une voiture.

# source: Send an officer
send_an_officer-name = Dépêcher un officier

# source: The map at headquarters shrinks to a few streets.
fall_back_on_the_staff-text = Au quartier général, la carte se réduit à quelques rues.

# source: Fall back on the staff
fall_back_on_the_staff-name = Se replier sur l'état-major

# source: There are leaflets in the mattresses.
search_the_barracks-text = Il y a des tracts dans les paillasses.

# source: Search the barracks
search_the_barracks-name = Fouiller la caserne

# source: Anyone with a worker's hands is turned back.
check_papers-text = Quiconque a des mains d'ouvrier est refoulé.

# source: Check papers
check_papers-name = Contrôler les papiers

# source: Either the ranks give them up, or they close round them.
arrest_the_ringleaders-text = Ou les rangs les livrent, ou ils se referment sur eux.

# source: The men of { $r } will give nobody up.
arrest_the_ringleaders-do = Les hommes de { $r } ne livreront personne.

# source: Arrest the ringleaders
arrest_the_ringleaders-name = Arrêter les meneurs

# source: { $u } leaves play, and its regiment wavers again, with { $disarmed_allegiance } allegiance
disarm-phrase = { $u } quitte le jeu, et son régiment hésite de nouveau, avec { $disarmed_allegiance } d'allégeance

# source: The rifles are piled on the cobbles, if the men can be made to part with them.
disarm_the_mutineers-text = Les fusils s'entassent sur le pavé, si l'on obtient que les hommes s'en séparent.

# source: The mutineers keep their rifles.
disarm_the_mutineers-do = Les mutins gardent leurs fusils.

# source: Disarm the mutineers
disarm_the_mutineers-name = Désarmer les mutins

# source: The type is scattered and the cash box carried off.
raid_the_party_offices-text = Les caractères sont dispersés et la caisse emportée.

# source: Raid the party offices
raid_the_party_offices-name = Investir les bureaux du parti

# source: The street empties, and the men who fired lie awake that night.
fire_on_the_crowd-text = La rue se vide, et ceux qui ont tiré ne dorment pas cette nuit-là.

# source: Fire on the crowd
fire_on_the_crowd-name = Tirer sur la foule

# source: Clear the street on horseback
ride_them_down-name = Dégager la rue à cheval

# source: The crowd scatters into the courtyards, and goes home.
ride_them_down-text = La foule s'éparpille dans les cours et rentre chez elle.

# source: Whoever holds the engine house holds the river.
retake_the_bridgehead-text = Qui tient la machinerie tient le fleuve.

# source: Retake the bridgehead
retake_the_bridgehead-name = Reprendre la tête de pont

# source: The colours are brought out, and the men are reminded of what they swore.
recall_the_oath-text = On sort le drapeau, et l'on rappelle aux hommes ce qu'ils ont juré.

# source: Recall the oath
recall_the_oath-name = Rappeler le serment

# source: There is meat in the soup, and less in the shops.
improve_the_rations-text = Il y a de la viande dans la soupe, et moins dans les boutiques.

# source: Improve the rations
improve_the_rations-name = Améliorer l'ordinaire

# source: Threaten them with the front
threaten_the_front-name = Les menacer du front

# source: It steadies the timid and decides the rest.
threaten_the_front-text = Cela retient les timides et décide les autres.

# source: Those who are back by evening roll call will not be asked where they were.
offer_an_amnesty-text = À ceux qui seront rentrés pour l'appel du soir, on ne demandera pas où ils étaient.

# source: Offer an amnesty
offer_an_amnesty-name = Offrir l'amnistie

# source: { $parade_influence } influence for the Law in each district next to the barracks of { $r }, unless a raised bridge is in the way
parade-phrase = la Loi gagne { $parade_influence } d'influence dans chaque quartier voisin de la caserne de { $r }, sauf si un pont levé barre le passage

# source: A band and a steady step are worth a proclamation.
parade_the_regiment-text = Une fanfare et un pas ferme valent une proclamation.

# source: Parade the regiment
parade_the_regiment-name = Faire défiler le régiment

# source: Summon troops from the front
summon_the_front-name = Appeler des troupes du front

# source: Headquarters answers that they are entraining.
summon_the_front-text = Le grand quartier général répond qu'elles embarquent.

# source: The army's reserve goes to the bakers.
release_the_flour-text = La réserve de l'armée va aux boulangers.

# source: Release the flour
release_the_flour-name = Débloquer la farine

# source: Lock out the workers
lock_them_out-name = Décréter le lock-out

# source: Men without wages have the whole day free.
lock_them_out-text = Des hommes sans salaire ont toute leur journée.

# source: There is talk of a ministry that the country could trust.
court_the_moderates-text = On parle d'un ministère qui aurait la confiance du pays.

# source: Court the moderates
court_the_moderates-name = Courtiser les modérés

# source: Allege German gold
allege_german_gold-name = Dénoncer l'or allemand

# source: The evidence is thin, and the regiments believe it.
allege_german_gold-text = Les preuves sont minces, et les régiments y croient.

# source: The exchange no longer answers Smolny.
cut_the_telephones-text = Le central ne répond plus à Smolny.

# source: Cut the telephones
cut_the_telephones-name = Couper le téléphone

# source: an officer elsewhere is free to reach { $r }
has_an_officer_for-phrase = un officier posté ailleurs peut rejoindre { $r }

# source: no officer elsewhere is free to reach { $r }
has_an_officer_for-not = aucun officier posté ailleurs ne peut rejoindre { $r }

# source: move an officer to the home district of { $r }, if possible one who is not beside a wavering regiment
post_an_officer-phrase = déplacez un officier dans le quartier de { $r }, si possible un qui ne soit pas auprès d'un régiment indécis

## revolution.fronde

# source: The police hold the bridge, but the river is frozen.
cross_the_ice-text = La police tient le pont, mais le fleuve est gelé.

# source: Cross the ice
cross_the_ice-name = Passer sur la glace

# source: the crowds and armed units of { $s } on the outer bank cross { $b }
march_over-phrase = les foules et les unités armées de { $s } qui sont côté faubourg franchissent { $b }

# source: The column fills the bridge from rail to rail.
march_on_the_centre-text = Le cortège emplit le pont d'un parapet à l'autre.

# source: March on the centre
march_on_the_centre-name = Marcher sur le centre

# source: drive the chosen unit to the seat of power, where it is shaken for the turn
drive_to_the_seat-phrase = conduisez l'unité choisie au siège du pouvoir, où elle est sous le choc pour le tour

# source: They race to the seat of power, bristling with bayonets.
commandeer_lorries-text = Hérissés de baïonnettes, ils foncent vers le siège du pouvoir.

# source: Commandeer lorries
commandeer_lorries-name = Réquisitionner des camions

# source: Informers are as eager as anyone to see them burn.
burn_the_files-text = Les indicateurs ne sont pas les moins pressés de les voir brûler.

# source: Burn the files
burn_the_files-name = Brûler les dossiers

# source: The operators bring you a copy of every order to the regiments.
read_the_telegrams-text = Les télégraphistes vous apportent copie de chaque ordre adressé aux régiments.

# source: Read the telegrams
read_the_telegrams-name = Lire les télégrammes

# source: The men take his sword and lock him in his own guardroom.
arrest_the_officers-text = Ses hommes lui prennent son sabre et l'enferment dans son propre corps de garde.

# source: { $target } escapes arrest.
arrest_the_officers-do = { $target } échappe à l'arrestation.

# source: Arrest the officers
arrest_the_officers-name = Arrêter les officiers

# source: The hard part is to get him through the crowd alive.
arrest_a_minister-text = Le plus dur est de lui faire traverser la foule vivant.

# source: Arrest a minister
arrest_a_minister-name = Arrêter un ministre

# source: A revolver changes hands.
disarm_the_police-text = Un revolver change de mains.

# source: Disarm the police
disarm_the_police-name = Désarmer la police

# source: After a shot in the barracks yard, there is no way back.
turn_on_the_commander-text = Après un coup de feu dans la cour de la caserne, il n'y a plus de retour.

# source: Turn on the commander
turn_on_the_commander-name = Se retourner contre le commandant

# source: Signal from the Aurora
signal_from_the_aurora-name = Le signal de l'Aurore

# source: The round is a blank, and is heard all over the city.
signal_from_the_aurora-text = Le coup est tiré à blanc, et toute la ville l'entend.

# source: Those in front could not stop if they wished to.
rush_the_bridge-text = Ceux de devant ne pourraient s'arrêter s'ils le voulaient.

# source: Rush the bridge
rush_the_bridge-name = Forcer le pont

# source: Mutineers are safe only when the next regiment is as guilty as they are.
force_the_barracks-text = Des mutins ne sont en sûreté que si le régiment voisin est aussi coupable qu'eux.

# source: Force the barracks
force_the_barracks-name = Forcer la caserne

# source: The men sit on their bunks and hear what the war is for.
hold_a_meeting-text = Assis sur leurs châlits, les hommes apprennent à quoi sert la guerre.

# source: Hold a meeting
hold_a_meeting-name = Tenir un meeting

# source: Soldiers will believe other soldiers.
send_a_delegation-text = Des soldats croiront d'autres soldats.

# source: Send a delegation
send_a_delegation-name = Envoyer une délégation

# source: A Cossack winks, and the crowd ducks under the horses.
fraternise-text = Un Cosaque cligne de l'œil, et la foule se glisse sous les chevaux.

# source: Fraternise
fraternise-name = Fraterniser

# source: lower { $b }
lower_span-phrase = baissez { $b }

# source: Someone has found the man who works the engine.
lower_the_bridge-text = Quelqu'un a trouvé le mécanicien.

# source: Lower the bridge
lower_the_bridge-name = Baisser le pont

# source: The hooters sound, and the lathes stop.
call_a_strike-text = Les sirènes hurlent, et les tours s'arrêtent.

# source: Call a strike
call_a_strike-name = Appeler à la grève

# source: Nobody signs for them.
hand_out_rifles-text = Personne ne signe de reçu.

# source: Hand out rifles
hand_out_rifles-name = Distribuer des fusils

# source: Points fail, engines run dry and telegrams go astray.
wire_the_junctions-text = Les aiguillages se bloquent, les machines manquent d'eau, les dépêches s'égarent.

# source: Wire the junctions
wire_the_junctions-name = Alerter les gares

# source: Issue Order No. 1
issue_order_number_one-name = Publier l'ordre n° 1

# source: Soldiers stand round the desk and dictate it.
issue_order_number_one-text = Debout autour de la table, des soldats le dictent.

# source: Call on Kronstadt
call_on_kronstadt-name = Faire appel à Cronstadt

# source: Tugs and barges put in by the Nikolaevsky Bridge.
call_on_kronstadt-text = Remorqueurs et chalands accostent près du pont Nicolas.

# source: He arrives with a typewritten mandate, and stays.
appoint_a_commissar-text = Il arrive avec un mandat dactylographié, et il reste.

# source: Appoint a commissar
appoint_a_commissar-name = Nommer un commissaire

# source: { $s } has more Strength than its enemy in { $d }
outnumbers-phrase = { $s } a plus de Force que son adversaire dans { $d }

# source: { $s } has no more Strength than its enemy in { $d }
outnumbers-not = { $s } n'a pas plus de Force que son adversaire dans { $d }

# source: { $d } lies beyond the Neva, with its bridges raised
is_stranded-phrase = { $d } est au-delà de la Neva, tous ponts levés

# source: { $d } is not cut off beyond the Neva
is_stranded-not = { $d } n'est pas derrière des ponts tous levés

## street.fronde

# source: The moderates act as go-betweens, and think well of whoever asked.
exchange_prisoners-text = Les modérés servent d'intermédiaires, et savent gré à qui les en a priés.

# source: The Soviet's leaders listen better when no Bolshevik is in sight.
go_to_ground-text = Les chefs du Soviet écoutent mieux quand aucun bolchevik n'est en vue.

# source: She comes back knowing which doors have no sentry.
scout_ahead-text = Elle revient en sachant quelles portes n'ont pas de sentinelle.

# source: Call a general strike
sound_the_alarm-name = Appeler à la grève générale

# source: Firewood is stacked across the street, with a machine gun behind it.
raise_a_barricade-text = On empile du bois de chauffage en travers de la rue, une mitrailleuse derrière.

# source: Collect at the factory gate
pass_the_hat-name = Quêter à la porte de l'usine

# source: Listen in the tea rooms
listen_in_the_cafes-name = Écouter dans les maisons de thé

# source: What he hears is in the morning papers, and everyone remembers who sat at the next table.
listen_in_the_cafes-text = Ce qu'il entend paraît dans les journaux du matin, et chacun se rappelle qui était à la table voisine.

# source: Talk overheard in the tea rooms is in the morning papers.
listen_in_the_cafes-do = Des propos surpris dans les maisons de thé paraissent dans les journaux du matin.

# source: One of them will give an address, and another a story for the papers.
question_the_prisoners-text = L'un donnera une adresse, l'autre une histoire pour les journaux.

# source: bring the strongest soldier of { $s } from next door into { $d }, unless a raised bridge is in the way
bring_up_a_soldier-phrase = amenez dans { $d } le plus fort soldat de { $s } posté dans un quartier voisin, sauf si un pont levé barre le passage

# source: Lorries from the next district shut both ends of the street before dawn.
raid_the_quarter-text = Des camions venus du quartier voisin ferment les deux bouts de la rue avant l'aube.

## statuses.fronde

# source: Confinement
confined-name = Consigne

# source: The gates are locked and all leave is stopped.
confined-text = Les grilles sont fermées et les permissions suspendues.

# source: Commissar
commissar-name = Commissaire

# source: He reads every order before the colonel does.
commissar-text = Il lit chaque ordre avant le colonel.

# source: Order No. 1
soldiers_rights-name = Ordre n° 1

# source: The weapons are in the committees' keeping.
soldiers_rights-text = Les armes sont sous la garde des comités.

# source: Relief by rail
troop_trains-name = Renforts par le rail

# source: Echelons from the front are somewhere down the line.
troop_trains-text = Des convois du front sont quelque part sur la ligne.

# source: The troop trains pull in, and a battalion from the front forms up on Znamenskaya Square.
troop_trains-end = Les trains de troupes entrent en gare, et un bataillon du front se range sur la place Znamenskaïa.

# source: The troop trains are left standing in a siding.
troop_trains-end-2 = Les trains de troupes restent sur une voie de garage.

# source: Arming of the crowd
rifles_issued-name = Armement de la foule

# source: Few of those who carry them have ever fired one.
rifles_issued-text = Peu de ceux qui les portent ont déjà tiré.

# source: Telephone blackout
lines_cut-name = Coupure du téléphone

# source: Every message has to go on foot.
lines_cut-text = Chaque message doit être porté à pied.

# source: the troop trains arrive a turn later
delay_the_trains-phrase = les trains de troupes arrivent un tour plus tard

## strategies.fronde

# source: Pack the tauride with officers
pack_the_tauride_with_officers-name = Remplir Tauride d'officiers

# source: Rush the soviet
rush_the_soviet-name = Se ruer sur le Soviet

# source: Smear the marchers
smear_the_marchers-name = Salir les manifestants

# source: Block the road and drive to the palace
block_the_road_and_drive_to_the_palace-name = Barrer la route et foncer au palais

# source: Woo the moderates
woo_the_moderates-name = Gagner les modérés

## law.fronde

# source: The crowd calls the Tsar's police pharaohs.
policeman-text = La foule traite de pharaons les policiers du tsar.

# source: Policeman
policeman-name = Sergent de ville

# source: An armband has replaced the police uniform.
militiaman-text = Un brassard a remplacé l'uniforme de la police.

# source: Militiaman
militiaman-name = Milicien

# source: His reports are accurate, and seldom read in time.
secret_agent-text = Ses rapports sont exacts, et rarement lus à temps.

# source: Secret agent
secret_agent-name = Agent secret

# source: He is home with a wound, and has a thousand recruits to watch.
guards_officer-text = Rentré blessé, il a mille recrues à surveiller.

# source: Guards officer
guards_officer-name = Officier de la Garde

# source: Cossack squadron
don_cossacks-name = Escadron de Cosaques

# source: Horses are no use against a barricade.
don_cossacks-text = Les chevaux ne peuvent rien contre une barricade.

# source: Cadet company
junkers-name = Compagnie d'élèves officiers
    .gender = f
    .plural = Compagnies d'élèves officiers

# source: The military schools still do as they are told.
junkers-text = Les écoles militaires obéissent encore.

# source: It prints the decrees, whoever signs them.
official_gazette-text = Il imprime les décrets, quel qu'en soit le signataire.

# source: Official gazette
official_gazette-name = Journal officiel

# source: They have been told whom to obey, and so far they do.
loyal_company-text = On leur a dit à qui obéir, et jusqu'ici ils obéissent.

# source: Loyal company
loyal_company-name = Compagnie fidèle
    .gender = f

# source: Front-line battalion
front_troops-name = Bataillon du front

# source: They have no love for a garrison that sleeps in beds.
front_troops-text = Ils n'aiment guère une garnison qui dort dans des lits.

# source: Women's Battalion
womens_battalion-name = Bataillon féminin

# source: One company stayed behind after a review on the square.
womens_battalion-text = Une compagnie est restée après une revue sur la place.

# source: General Khabalov
khabalov-name = le général Khabalov

# source: He has a plan for every street, which assumes that the troops obey.
khabalov-text = Il a un plan pour chaque rue, qui suppose que la troupe obéisse.

# source: Colonel Kutepov
kutepov-name = le colonel Koutepov

# source: On leave from the front, he is handed the last reliable column.
kutepov-text = En permission, il se voit confier la dernière colonne sûre.

# source: General Polovtsov
polovtsov-name = le général Polovtsov

# source: A cavalryman, who commands the military district.
polovtsov-text = Un cavalier, qui commande la région militaire.

# source: Alexander Protopopov
protopopov-name = Alexandre Protopopov

# source: The minister of the interior assures the court that all is in hand.
protopopov-text = Le ministre de l'Intérieur assure à la cour qu'il a la situation en main.

# source: Irakli Tsereteli
tsereteli-name = Irakli Tsérétéli

# source: A Menshevik and a minister, he holds the coalition together.
tsereteli-text = Menchevik et ministre, il maintient la coalition.

# source: Alexander Kerensky
kerensky-name = Alexandre Kerenski

# source: The idol of the spring has few listeners left.
kerensky-text = L'idole du printemps n'a plus guère d'auditeurs.

## revolution.fronde

# source: Strike column
strikers-name = Cortège de grévistes

# source: They go from gate to gate, calling out the next factory.
strikers-text = Ils vont de porte en porte faire débrayer l'usine suivante.

# source: Women's column
mill_women-name = Cortège d'ouvrières
    .plural = Cortèges d'ouvrières

# source: They walk up to the rifles and talk to the men behind them.
mill_women-text = Elles s'avancent jusqu'aux fusils et parlent aux hommes qui les tiennent.

# source: He talks of peace and land, and is listened to.
barracks_speaker-text = Il parle de paix et de terre, et on l'écoute.

# source: Barracks speaker
barracks_speaker-name = Orateur de caserne

# source: Factory squad
red_guards-name = Milice d'usine
    .gender = f
    .plural = Milices d'usine

# source: The factory militias that become the Red Guard.
red_guards-text = Les milices ouvrières, qui deviendront la Garde rouge.

# source: Her shopping basket has a false bottom.
courier-text = Son panier à provisions a un double fond.

# source: Courier
courier-name = Messagère
    .gender = f

# source: Banned under one title, it comes out under another.
party_press-text = Interdite sous un titre, elle reparaît sous un autre.

# source: Party press
party_press-name = Presse du parti
    .gender = f

# source: Its new owners have painted their initials on the turret.
armoured_car-text = Ses nouveaux maîtres ont peint leurs initiales sur la tourelle.

# source: Armoured car
armoured_car-name = Automitrailleuse
    .gender = f

# source: Mutinous company
mutineers-name = Compagnie mutinée
    .gender = f

# source: If the rising fails, they face a firing squad.
mutineers-text = Si le soulèvement échoue, le peloton d'exécution les attend.

# source: Kronstadt detachment
sailors-name = Détachement de Cronstadt

# source: Their island has taken no orders from the capital since the spring.
sailors-text = Leur île ne reçoit plus d'ordres de la capitale depuis le printemps.

# source: Alexander Shlyapnikov
shlyapnikov-name = Alexandre Chliapnikov

# source: A metalworker, who would sooner win the soldiers than fight them.
shlyapnikov-text = Un métallurgiste, qui aime mieux gagner les soldats que les combattre.

# source: Fyodor Raskolnikov
raskolnikov-name = Fiodor Raskolnikov

# source: The midshipman who leads Kronstadt's Bolsheviks.
raskolnikov-text = L'enseigne qui mène les bolcheviks de Cronstadt.

# source: Leon Trotsky
trotsky-name = Léon Trotski

# source: He can turn a regiment with one speech.
trotsky-text = Il peut retourner un régiment d'un seul discours.

# source: Vladimir Lenin
lenin-name = Vladimir Lénine

# source: He insists that to wait is to lose everything.
lenin-text = Il répète qu'attendre, c'est tout perdre.

## tags.fronde

# source: agitator[s]
agitator-phrase = agitateur[s]

# source: officer[s]
officer-phrase = officier[s]

## works.fronde

# source: a regiment has its barracks in { $d }
has_barracks-phrase = un régiment a sa caserne dans { $d }

# source: no regiment has its barracks in { $d }
has_barracks-not = aucun régiment n'a sa caserne dans { $d }

# source: It meets in the manager's office.
factory_committee-text = Il siège dans le bureau du directeur.

# source: Factory committee
factory_committee-name = Comité d'usine
    .plural = Comités d'usine

# source: Soldiers' club
soldiers_club-name = Club de soldats

# source: There is tea, tobacco, and someone to read the paper aloud.
soldiers_club-text = On y trouve du thé, du tabac, et quelqu'un pour lire le journal à voix haute.

# source: An order is obeyed when the men's own delegate has signed it.
company_delegates-text = Un ordre est exécuté quand le délégué des hommes l'a signé.

# source: Company delegates
company_delegates-name = Délégués de compagnie

# source: Each quarter has a council that answers for it.
district_soviets-text = Chaque quartier a un conseil qui répond de lui.

# source: District soviets
district_soviets-name = Soviets de quartier

# source: Military Revolutionary Committee
military_revolutionary_committee-name = Comité militaire révolutionnaire

# source: No order to the garrison is valid without its signature.
military_revolutionary_committee-text = Aucun ordre à la garnison n'est valable sans sa signature.

# source: It has a sentry at the door and a cell at the back.
guardhouse-text = Une sentinelle à la porte, une cellule au fond.

# source: Guardhouse
guardhouse-name = Corps de garde

# source: A queue that moves is a quiet one.
bread_depot-text = Une file qui avance est une file tranquille.

# source: Bread depot
bread_depot-name = Dépôt de pain

# source: Their lands and their liberties are confirmed in writing.
cossack_privileges-text = Leurs terres et leurs libertés sont confirmées par écrit.

# source: Cossack privileges
cossack_privileges-name = Privilèges cosaques

# source: The sentence follows the offence within the day.
field_courts-text = La sentence suit la faute dans la journée.

# source: Field courts
field_courts-name = Cours martiales
