### Traduction écrite par un modèle.

## chapter.fronde

# source: May 1968
may_1968-name = Mai 68

# source: The police enter the Sorbonne, and within three weeks France has stopped work. The Movement spreads its strike from faculty to factory; the Government must talk it down before the petrol runs out. Whoever strikes a blow is heard doing it, live on the radio.
may_1968-text = La police entre dans la Sorbonne, et trois semaines plus tard la France a cessé le travail. Le Mouvement étend sa grève des facultés aux usines ; le Gouvernement doit l'éteindre par la négociation avant que l'essence ne manque. Quiconque porte un coup est entendu, en direct, à la radio.

# source: the Movement
revolution-name = le Mouvement

# source: the Government
law-name = le Gouvernement

# source: A movement without leaders
rule_of_ignored_orders-name = Un mouvement sans chefs

# source: The Movement has spokesmen, but nobody has to obey them. Unless a general assembly has given a mandate, each of its orders that still stands is ignored { $ignored_orders } of the time, even if it needs no unit. It then costs the same as a refused order.
rule_of_ignored_orders-text = Le Mouvement a des porte-parole, mais nul n'est tenu de leur obéir. Sauf si une assemblée générale a donné un mandat, chacun de ses ordres encore valables est ignoré dans { $ignored_orders } des cas, même s'il ne demande aucune unité. Il coûte alors autant qu'un ordre refusé.

# source: the number of turns that { $u } needs to recover
recovery_turns-phrase = le nombre de tours de convalescence de { $u }

# source: wound { $u }
defeat-phrase = blessez { $u }

# source: Assaults
rule_of_assaults-name = Assauts

# source: In an assault the attackers are revealed, and each side adds a roll of a { $assault_die }-sided die to its Strength in the district. As in any fight, shaken units count for { $shaken_strength }. Each barricade adds { $barricade_strength } for the Movement, even when it attacks. The higher total wins, and the defender wins a tie. The winner gains { $assault_influence } influence. The loser has one unit wounded for every { $assault_margin_per_loss } that it lost by, and at least { $assault_least_losses }, weakest first; an attacker's units that lie low are spared. If the Government attacks and wins, a barricade falls.
rule_of_assaults-text = Lors d'un assaut, les attaquants sont révélés, et chaque camp ajoute un jet de dé à { $assault_die } faces à sa Force dans le quartier. Comme dans tout combat, les unités sous le choc comptent pour { $shaken_strength }. Chaque barricade ajoute { $barricade_strength } au Mouvement, même quand il attaque. Le plus fort total l'emporte ; l'égalité profite au défenseur. Le vainqueur gagne { $assault_influence } d'influence. Le vaincu a une unité blessée par tranche de { $assault_margin_per_loss } d'écart, et au moins { $assault_least_losses }, en commençant par les plus faibles ; celles de l'attaquant qui font profil bas sont épargnées. Si le Gouvernement attaque et l'emporte, une barricade tombe.

# source: Hurt, not killed
hurt_not_killed-name = Des blessés, pas de morts

# source: No unit is killed in this chapter. One that is lost in a fight is wounded for { $hurt_turns } turns, counting that one, and then comes back where it fell. A leader is away for { $leader_wound_turns }, even with a Medic at hand. The real events did cost lives, in May and in June, though few: the game does not play those deaths.
hurt_not_killed-text = Aucune unité n'est tuée dans ce chapitre. Celle qui est perdue au combat est blessée pour { $hurt_turns } tours, celui-ci compris, puis revient là où elle est tombée. Un chef est absent { $leader_wound_turns } tours, même avec un Secouriste à ses côtés. Les événements réels ont coûté des vies, en mai et en juin, même si elles furent peu nombreuses : le jeu ne met pas ces morts en scène.

## demands.fronde

# source: No student will sit an exam while another sits in a cell.
amnesty_first-text = Aucun étudiant ne passera d'examen tant qu'un autre sera en cellule.

# source: Amnesty first
amnesty_first-name = L'amnistie d'abord

# source: A year's work is at stake, and the parents know it.
boycott_the_exams-text = Une année de travail est en jeu, et les parents le savent.

# source: Boycott the exams
boycott_the_exams-name = Boycotter les examens

# source: To negotiate, they say, is already to surrender.
no_deals-text = Négocier, disent-ils, c'est déjà capituler.

# source: No deals
no_deals-name = Pas de compromis

# source: The rent falls due, strike or no strike.
strike_pay-text = Grève ou pas, le loyer tombe.

# source: Strike pay
strike_pay-name = Caisse de grève

# source: The police will not be sent in at night and disowned in the morning.
cover_the_men-text = La police refuse d'être envoyée la nuit et désavouée au matin.

# source: Cover the men
cover_the_men-name = Couvrir les hommes

# source: Matignon wants a settlement before the franc gives way.
keep_talking-text = Matignon veut un accord avant que le franc ne cède.

# source: Keep talking
keep_talking-name = Poursuivre le dialogue

# source: Clear the Sorbonne
clear_the_sorbonne-name = Évacuer la Sorbonne

# source: The red flag over the chapel is more than they can bear.
clear_the_sorbonne-text = Le drapeau rouge sur la chapelle leur est insupportable.

# source: Nobody is to be left in the cells.
everyone_out-text = Personne ne doit rester en cellule.

# source: Everyone out
everyone_out-name = Tous libres

# source: Hold Billancourt
hold_billancourt-name = Tenir Billancourt

# source: The other factories take their cue from Renault.
hold_billancourt-text = Les autres usines se règlent sur Renault.

# source: There is to be a text on the table.
a_settlement-text = Il y aura un texte sur la table.

# source: A settlement
a_settlement-name = Un accord

# source: The Sorbonne is to be a university again.
lectures_resume-text = La Sorbonne doit redevenir une université.

# source: Lectures resume
lectures_resume-name = La reprise des cours

## factions.fronde

# source: the Students
students-name = les Étudiants

# source: Their union, the UNEF, runs to keep up with them.
students-text = Leur syndicat, l'UNEF, court pour les rattraper.

# source: the Far Left
far_left-name = l'Extrême Gauche

# source: Anarchists, Trotskyists and Maoists agree on very little.
far_left-text = Anarchistes, trotskistes et maoïstes ne s'entendent sur presque rien.

# source: the Unions
unions-name = les Syndicats

# source: The CGT wants wages, and the CFDT a say in the workshop.
unions-text = La CGT veut des salaires, la CFDT un droit de regard dans l'atelier.

# source: the Police
police-name = la Police

# source: They stand for hours under the stones, and they remember it.
police-text = Ils restent des heures sous les pavés, et s'en souviennent.

# source: the Ministers
ministers-name = les Ministres

# source: Some want to give way, some to stand firm, and all wait for the General.
ministers-text = Les uns veulent céder, les autres tenir, et tous attendent le Général.

# source: the Gaullists
gaullists-name = les Gaullistes

# source: The old companions still have each other's telephone numbers.
gaullists-text = Les vieux compagnons ont gardé leurs carnets d'adresses.

# source: the Communist Party
communists-name = le Parti communiste

# source: It distrusts the students, and will not be left behind by the workers.
communists-text = Il se méfie des étudiants, et n'entend pas être débordé par les ouvriers.

# source: the Middle Classes
middle_classes-name = les Classes moyennes

# source: They are sorry for the students, until their own cars are burning.
middle_classes-text = Elles plaignent les étudiants, jusqu'à ce que leurs propres voitures brûlent.

## 1_the_sorbonne.fronde

# source: at least { $amount } barricades stand in Paris
barricades_up-least = Paris compte au moins { $amount } barricades

# source: The Sorbonne
the_sorbonne-name = La Sorbonne

# source: 3 to 11 May. Nanterre has been shut, and the rector has called the police into the Sorbonne. The Movement must take it back or bring the faculties out, and keep the public with it. The Government must talk the students back to work, or turn the public against them, without being heard to beat its children.
the_sorbonne-text = Du 3 au 11 mai. Nanterre est fermée, et le recteur a fait entrer la police dans la Sorbonne. Le Mouvement doit la reprendre ou mettre les facultés en grève, et garder la faveur du public. Le Gouvernement doit ramener les étudiants en cours par la discussion, ou retourner le public contre eux, sans qu'on l'entende matraquer ses enfants.

# source: The first to walk out are the students of { $d }.
the_sorbonne-start = Les étudiants de { $d } sont les premiers à débrayer.

# source: A company of CRS has drawn up in { $d }.
the_sorbonne-start-2 = Une compagnie de CRS a pris position dans { $d }.

# source: A strike needs a crowd on the spot. At { $occupation_strike } the faculty is occupied, and its restless neighbours follow by themselves.
the_sorbonne-first_steps-text = Une grève demande une foule sur place. À { $occupation_strike }, la faculté est occupée, et ses voisines agitées suivent d'elles-mêmes.

# source: First steps
the_sorbonne-first_steps-name = Premiers pas

# source: Every charge is heard on the radio. Talks and a ballot end a strike more quietly.
the_sorbonne-mind_the_radio-text = Chaque charge s'entend à la radio. Des négociations et un vote mettent fin à une grève plus discrètement.

# source: Mind the radio
the_sorbonne-mind_the_radio-name = Gare à la radio

# source: Barricades and flags next door win you influence in the Latin Quarter. Storming it starts a strike there.
the_sorbonne-around_the_sorbonne-text = Barricades et drapeaux dans les rues voisines vous donnent de l'influence au Quartier latin. Le prendre d'assaut y lance la grève.

# source: Gas, charges and arrests all set the talks back, and prisoners anger every faculty. To isolate the agitators, raise Heat and win Opinion.
the_sorbonne-talk_or_strike-text = Gaz, charges et arrestations font reculer les négociations, et les prisonniers indignent toutes les facultés. Pour isoler les agitateurs, faites monter la Chaleur et gagnez l'Opinion.

# source: You lose if the turn ends with Opinion at { $opinion_to_isolate } or less and Heat at 35 or more. Riots cost Opinion; an orator who faces the police can win it back on the air.
the_sorbonne-losing_the_public-text = Vous perdez si ce tour finit avec une Opinion d'au plus { $opinion_to_isolate } et une Chaleur d'au moins 35. Les émeutes coûtent de l'Opinion ; un orateur face à la police peut la regagner à l'antenne.

# source: Take back the Sorbonne
the_sorbonne-take_back_the_sorbonne-name = Reprendre la Sorbonne

# source: The police must leave, and the students stay.
the_sorbonne-take_back_the_sorbonne-text = La police doit partir, et les étudiants rester.

# source: The unions will move only for a strike that the public likes.
the_sorbonne-bring_out_the_faculties-text = Les syndicats ne bougeront que pour une grève populaire.

# source: Bring out the faculties
the_sorbonne-bring_out_the_faculties-name = Mettre les facultés en grève

# source: Paris has not seen the like since the Liberation.
the_sorbonne-night_of_the_barricades-text = Paris n'a rien vu de tel depuis la Libération.

# source: Night of the barricades
the_sorbonne-night_of_the_barricades-name = La nuit des barricades

# source: Most students, the minister believes, only want to work.
the_sorbonne-save_the_exams-text = La plupart des étudiants, croit le ministre, ne demandent qu'à travailler.

# source: Save the exams
the_sorbonne-save_the_exams-name = Sauver les examens

# source: A handful of troublemakers can be left to tire.
the_sorbonne-isolate_the_agitators-text = Une poignée de trublions finira par se lasser.

# source: Isolate the agitators
the_sorbonne-isolate_the_agitators-name = Isoler les agitateurs

# source: Keep the Sorbonne
the_sorbonne-keep_the_sorbonne-name = Garder la Sorbonne

# source: The state does not retreat.
the_sorbonne-keep_the_sorbonne-text = L'État ne recule pas.

# source: On 3 May, hundreds of students are loaded into vans, and those who watch begin to throw things.
the_sorbonne-arrests_in_the_courtyard-text = Le 3 mai, des centaines d'étudiants sont embarqués dans les cars, et ceux qui regardent commencent à lancer des projectiles.

# source: Call out the lecturers
the_sorbonne-arrests_in_the_courtyard-call_out_the_lecturers-name = Appeler les enseignants à la grève

# source: Stay on the boulevard
the_sorbonne-arrests_in_the_courtyard-stay_on_the_boulevard-name = Rester sur le boulevard

# source: Take their names and let them go
the_sorbonne-arrests_in_the_courtyard-take_names_and_let_go-name = Relever les noms et les relâcher

# source: Ask for prison terms
the_sorbonne-arrests_in_the_courtyard-ask_for_prison_terms-name = Requérir de la prison ferme

# source: Arrests in the courtyard
the_sorbonne-arrests_in_the_courtyard-name = Arrestations dans la cour

# source: To the Étoile
the_sorbonne-to_the_etoile-name = À l'Étoile

# source: On 7 May, the first issue of Action is sold on a march that ends at the Arc de Triomphe.
the_sorbonne-to_the_etoile-text = Le 7 mai, le premier numéro d'Action se vend dans un cortège qui finit à l'Arc de triomphe.

# source: Keep it peaceful
the_sorbonne-to_the_etoile-keep_it_peaceful-name = Rester pacifiques

# source: Call out the schools
the_sorbonne-to_the_etoile-call_out_the_schools-name = Appeler les lycées

# source: Let them walk
the_sorbonne-to_the_etoile-let_them_walk-name = Les laisser marcher

# source: Guard the bridges
the_sorbonne-to_the_etoile-guard_the_bridges-name = Garder les ponts

# source: The night of 10 May
the_sorbonne-tenth_of_may-name = La nuit du 10 mai

# source: The march finds every way barred, and starts to lift the paving of the Rue Gay-Lussac.
the_sorbonne-tenth_of_may-text = Le cortège trouve toutes les issues barrées, et commence à dépaver la rue Gay-Lussac.

# source: Stay all night
the_sorbonne-tenth_of_may-stay_all_night-name = Rester toute la nuit

# source: Parley on the radio
the_sorbonne-tenth_of_may-parley_on_the_radio-name = Parlementer à la radio

# source: Wait for dawn
the_sorbonne-tenth_of_may-wait_for_dawn-name = Attendre l'aube

# source: Give the order
the_sorbonne-tenth_of_may-give_the_order-name = Donner l'ordre

## 2_the_general_strike.fronde

# source: the Communist Party leans 60 or more toward the Government
party_agrees-phrase = le Parti communiste penche d'au moins 60 vers le Gouvernement

# source: the total strike in the stations
rail_strike-phrase = le total de la grève dans les gares

# source: The General Strike
the_general_strike-name = La grève générale

# source: 13 to 24 May. Pompidou has reopened the Sorbonne, and the students have moved in. The unions have called a strike for a single day. The Movement must carry the occupations to the factories and the railways; the Government must keep the country working, or at least talking.
the_general_strike-text = Du 13 au 24 mai. Pompidou a rouvert la Sorbonne, et les étudiants s'y sont installés. Les syndicats ont appelé à une seule journée de grève. Le Mouvement doit porter les occupations dans les usines et les chemins de fer ; le Gouvernement doit garder le pays au travail, ou du moins à la table des négociations.

# source: In { $d }, the young workers do not mean to go back after one day.
the_general_strike-start = Dans { $d }, les jeunes ouvriers ne comptent pas reprendre au bout d'un jour.

# source: The depots are full, but the unions are in no mood to talk.
the_general_strike-start-2 = Les dépôts sont pleins, mais les syndicats ne sont pas d'humeur à discuter.

# source: The depots are low, but the unions have left a door open.
the_general_strike-start-3 = Les dépôts sont bas, mais les syndicats ont laissé une porte ouverte.

# source: The students won their week, and one more of them is ready to go to the factories.
the_general_strike-start-4 = Les étudiants ont gagné leur semaine, et un renfort est prêt à partir pour les usines.

# source: The Government won the first week, and the unions are readier to talk.
the_general_strike-start-5 = Le Gouvernement a gagné la première semaine, et les syndicats sont plus disposés à discuter.

# source: Students on strike can go straight to any factory, and call it out on the next turn.
the_general_strike-to_the_factories-text = Les étudiants en grève peuvent se rendre tout droit dans n'importe quelle usine, et la faire débrayer au tour suivant.

# source: To the factories
the_general_strike-to_the_factories-name = Aux usines

# source: Either keep the strike small and the petrol flowing, or win the Communist Party over and bring the talks to a head. Chirac's secret meetings help with the second.
the_general_strike-two_ways_to_hold-text = Contenez la grève et gardez de l'essence, ou bien ralliez le Parti communiste et faites aboutir les négociations. Les rencontres secrètes de Chirac y aident.

# source: Each occupied factory costs you petrol and money. Army lorries and guarded pumps make up the petrol.
the_general_strike-watch_the_pumps-text = Chaque usine occupée vous coûte de l'essence et de l'argent. Les camions de l'armée et les pompes gardées compensent l'essence perdue.

# source: Watch the pumps
the_general_strike-watch_the_pumps-name = Surveillez les pompes

# source: Talks stop at 10, so the unions cannot be brought to the table before turn 5.
the_general_strike-too_soon_to_sit_down-text = Les négociations plafonnent à 10 : impossible d'amener les syndicats à négocier avant le tour 5.

# source: No trains, no post and no petrol.
the_general_strike-stop_the_country-text = Ni trains, ni courrier, ni essence.

# source: Stop the country
the_general_strike-stop_the_country-name = Paralyser le pays

# source: Millions have stopped work, and nobody told them to.
the_general_strike-a_general_strike-text = Des millions de gens ont cessé le travail sans mot d'ordre.

# source: A general strike
the_general_strike-a_general_strike-name = Une grève générale

# source: Sympathy wears out faster than a strike.
the_general_strike-keep_the_public-text = La sympathie s'use plus vite qu'une grève.

# source: Keep the public
the_general_strike-keep_the_public-name = Garder le public

# source: Keep France working
the_general_strike-keep_france_working-name = Garder la France au travail

# source: A students' quarrel must not become a workers' one.
the_general_strike-keep_france_working-text = Une querelle d'étudiants ne doit pas devenir celle des ouvriers.

# source: The unions would rather have a rise than a revolution, if the Party agrees.
the_general_strike-bring_them_to_the_table-text = Les syndicats préfèrent une augmentation à une révolution, si le Parti est d'accord.

# source: Bring them to the table
the_general_strike-bring_them_to_the_table-name = Les amener à négocier

# source: A country whose trains leave on time is still being governed.
the_general_strike-the_trains_run-text = Un pays dont les trains partent à l'heure est encore gouverné.

# source: The trains run
the_general_strike-the_trains_run-name = Les trains roulent

# source: On 13 May, students and workers march together from the République to Denfert-Rochereau.
the_general_strike-ten_years_is_enough-text = Le 13 mai, étudiants et ouvriers défilent ensemble de la République à Denfert-Rochereau.

# source: March behind the unions
the_general_strike-ten_years_is_enough-march_behind_the_unions-name = Défiler derrière les syndicats

# source: Take the front row
the_general_strike-ten_years_is_enough-take_the_front_row-name = Prendre la tête du cortège

# source: Keep out of sight
the_general_strike-ten_years_is_enough-keep_out_of_sight-name = Ne pas se montrer

# source: Guard the ministries
the_general_strike-ten_years_is_enough-guard_the_ministries-name = Garder les ministères

# source: Ten years is enough
the_general_strike-ten_years_is_enough-name = Dix ans, ça suffit

# source: From Nantes to Renault
the_general_strike-from_nantes_to_renault-name = De Nantes à Renault

# source: Sud-Aviation is occupied on 14 May, Renault's plant at Cléon on the 15th, and Billancourt is listening.
the_general_strike-from_nantes_to_renault-text = Sud-Aviation est occupée le 14 mai, l'usine Renault de Cléon le 15, et Billancourt tend l'oreille.

# source: Follow Renault
the_general_strike-from_nantes_to_renault-follow_renault-name = Suivre Renault

# source: Try the railways
the_general_strike-from_nantes_to_renault-try_the_railways-name = Se tourner vers les cheminots

# source: Sound out the unions
the_general_strike-from_nantes_to_renault-sound_out_the_unions-name = Sonder les syndicats

# source: Call up the reserves
the_general_strike-from_nantes_to_renault-call_up_the_reserves-name = Rappeler les réservistes

# source: On 24 May, de Gaulle offers a referendum; the crowd at the Gare de Lyon waves its handkerchiefs.
the_general_strike-a_referendum-text = Le 24 mai, de Gaulle propose un référendum ; à la gare de Lyon, la foule agite ses mouchoirs.

# source: Wave goodbye
the_general_strike-a_referendum-wave_goodbye-name = Lui dire adieu

# source: Build barricades
the_general_strike-a_referendum-build_barricades-name = Dresser des barricades

# source: Stand by the speech
the_general_strike-a_referendum-stand_by_the_speech-name = S'en tenir au discours

# source: Summon the unions
the_general_strike-a_referendum-summon_the_unions-name = Convoquer les syndicats

# source: A referendum
the_general_strike-a_referendum-name = Un référendum

## 3_the_last_week.fronde

# source: Grenelle and Charléty
the_last_week-name = Grenelle et Charléty

# source: 25 to 30 May. The country has stopped, and the pumps are nearly dry. The Movement must keep the factories out until the state gives way. The Government must buy back the workers, or frighten everyone else into the street on its side.
the_last_week-text = Du 25 au 30 mai. Le pays est à l'arrêt, et les pompes sont presque à sec. Le Mouvement doit maintenir les usines en grève jusqu'à ce que l'État cède. Le Gouvernement doit regagner les ouvriers à prix d'argent, ou faire assez peur aux autres pour qu'ils descendent dans la rue à ses côtés.

# source: The strikers of { $d } have had no pay for ten days, and are wavering.
the_last_week-start = Les grévistes de { $d } ne sont plus payés depuis dix jours, et ils hésitent.

# source: Tankers have got through in the night, under escort.
the_last_week-start-2 = Des camions-citernes sont passés dans la nuit, sous escorte.

# source: The burnt cars of 24 May are on every front page.
the_last_week-start-3 = Les voitures brûlées du 24 mai font la une de tous les journaux.

# source: The general strike has emptied the depots, and filled the strike fund.
the_last_week-start-4 = La grève générale a vidé les dépôts, et rempli la caisse de grève.

# source: The Government has weathered the general strike, and comes to Grenelle with a draft.
the_last_week-start-5 = Le Gouvernement a tenu face à la grève générale, et arrive à Grenelle avec un projet d'accord.

# source: Keep the factories out, and shout down the terms before the talks bite. Riots and dry pumps wear down Legitimacy, but riots frighten the public.
the_last_week-keep_them_out-text = Maintenez les usines en grève, et huez le protocole avant que les négociations ne portent. Les émeutes et les pompes à sec usent la Légitimité, mais les émeutes effraient le public.

# source: Keep them out
the_last_week-keep_them_out-name = Tenir la grève

# source: Spend the talks on ballots and the minimum wage, or win Opinion with petrol in the pumps and, from turn 4, a crowd on the Champs-Élysées.
the_last_week-the_long_weekend-text = Profitez des négociations pour faire voter et relever le SMIG, ou gagnez l'Opinion avec de l'essence dans les pompes et, dès le tour 4, une foule sur les Champs-Élysées.

# source: The long weekend
the_last_week-the_long_weekend-name = Le long week-end

# source: The ministers are burning their papers.
the_last_week-the_state_is_vacant-text = Les ministres brûlent leurs papiers.

# source: The state is vacant
the_last_week-the_state_is_vacant-name = La vacance du pouvoir

# source: It is only a beginning, says the slogan.
the_last_week-the_fight_goes_on-text = Ce n'est qu'un début, dit le slogan.

# source: The fight goes on
the_last_week-the_fight_goes_on-name = Le combat continue

# source: Nobody is leaving for Whitsun.
the_last_week-dry_pumps-text = Personne ne partira pour la Pentecôte.

# source: Dry pumps
the_last_week-dry_pumps-name = Pompes à sec

# source: The agreement is unsigned, but it can be applied.
the_last_week-back_to_work-text = L'accord n'est pas signé, mais il peut s'appliquer.

# source: Back to work
the_last_week-back_to_work-name = La reprise

# source: Fear will fill the ballot boxes in June.
the_last_week-the_silent_majority-text = La peur remplira les urnes en juin.

# source: The silent majority
the_last_week-the_silent_majority-name = La majorité silencieuse

# source: The General will not withdraw.
the_last_week-the_state_stands-text = Le Général ne se retirera pas.

# source: The state stands
the_last_week-the_state_stands-name = L'État tient

# source: The table at Grenelle
the_last_week-grenelle-name = La table de Grenelle

# source: On 25 May, unions, employers and ministers sit down; two people have died in the night, in Paris and Lyon.
the_last_week-grenelle-text = Le 25 mai, syndicats, patronat et ministres se réunissent ; deux personnes sont mortes dans la nuit, à Paris et à Lyon.

# source: Take a seat
the_last_week-grenelle-take_a_seat-name = Prendre place

# source: Stay on the pickets
the_last_week-grenelle-stay_on_the_pickets-name = Rester aux piquets

# source: Let the employers speak
the_last_week-grenelle-let_the_employers_speak-name = Laisser parler le patronat

# source: Open the purse
the_last_week-grenelle-open_the_purse-name = Délier les cordons de la bourse

# source: On 27 May, Renault's workers hear the terms and stay out; that evening Charléty is full.
the_last_week-billancourt_says_no-text = Le 27 mai, les ouvriers de Renault écoutent le protocole et restent en grève ; le soir, Charléty est plein.

# source: Carry on
the_last_week-billancourt_says_no-carry_on-name = Continuer

# source: Go to Charléty
the_last_week-billancourt_says_no-go_to_charlety-name = Aller à Charléty

# source: Stand by the terms
the_last_week-billancourt_says_no-stand_by_the_terms-name = S'en tenir au protocole

# source: Bargain trade by trade
the_last_week-billancourt_says_no-bargain_trade_by_trade-name = Négocier branche par branche

# source: Billancourt says no
the_last_week-billancourt_says_no-name = Billancourt dit non

# source: Mitterrand has offered himself for the presidency, and on 29 May the CGT marches for a people's government.
the_last_week-a_popular_government-text = Mitterrand s'est porté candidat à la présidence, et le 29 mai la CGT défile pour un gouvernement populaire.

# source: March with the CGT
the_last_week-a_popular_government-march_with_the_cgt-name = Défiler avec la CGT

# source: Back Mendès France
the_last_week-a_popular_government-back_mendes_france-name = Soutenir Mendès France

# source: Warn of dictatorship
the_last_week-a_popular_government-warn_of_dictatorship-name = Agiter le spectre de la dictature

# source: Ring round the faithful
the_last_week-a_popular_government-ring_round_the_faithful-name = Battre le rappel des fidèles

# source: A popular government
the_last_week-a_popular_government-name = Un gouvernement populaire

## legacy.fronde

# source: the sympathy carried over
sympathy-phrase = la sympathie acquise

# source: sympathy carried over
sympathy-label = sympathie acquise

# source: the winner of the level before
upper_hand-phrase = le vainqueur du niveau précédent

# source: { $value } won the level before
upper_hand-is = { $value } a gagné le niveau précédent

# source: { $value } did not win the level before
upper_hand-not = { $value } n'a pas gagné le niveau précédent

# source: upper hand
upper_hand-label = avantage

# source: the outcome and the public's sympathy are kept for the next level
take_stock-phrase = l'issue et la sympathie du public sont retenues pour le niveau suivant

# source: Opinion moves by the sympathy carried over
carry_sympathy-phrase = l'Opinion varie de la sympathie acquise

# source: The public remembers the past days, and Opinion starts { $sympathy } higher.
carry_sympathy = Le public se souvient des jours passés : l'Opinion commence plus haut de { $sympathy }.

# source: The public remembers the past days, and Opinion starts { $abs_sympathy } lower.
carry_sympathy-2 = Le public se souvient des jours passés : l'Opinion commence plus bas de { $abs_sympathy }.

# source: From one level to the next
what_carries_over-name = D'un niveau à l'autre

# source: Opinion at the end of a level moves that of the next by up to 3 points, and the winner starts the next with an advantage.
what_carries_over-text = L'Opinion à la fin d'un niveau déplace celle du suivant de 3 points au plus, et le vainqueur commence le suivant avec un avantage.

## map.fronde

# source: facult[y|ies]
faculty-phrase = faculté[s]
    .gender = f

# source: factor[y|ies]
factory-phrase = usine[s]
    .gender = f

# source: the Latin Quarter
latin_quarter-name = le Quartier latin
    .dans = au Quartier latin

# source: Saint-Germain
saint_germain-name = Saint-Germain
    .dans = à Saint-Germain

# source: Jussieu
jussieu-name = Jussieu
    .dans = à Jussieu

# source: The science faculty is going up on the site of the wine market.
jussieu-text = La faculté des sciences s'élève à l'emplacement de la halle aux vins.

# source: the Rue Gay-Lussac
gay_lussac-name = la rue Gay-Lussac

# source: Denfert-Rochereau
denfert-name = Denfert-Rochereau
    .dans = à Denfert-Rochereau

# source: the Porte de Gentilly
gentilly-name = la porte de Gentilly
    .dans = à la porte de Gentilly

# source: the Rue de Grenelle
ministries-name = la rue de Grenelle

# source: The quarter of the ministries, with a sentry at every gate.
ministries-text = Le quartier des ministères, avec un planton à chaque porte.

# source: Javel
javel-name = Javel
    .dans = à Javel

# source: Citroën builds its cars on the quay.
javel-text = Citroën construit ses voitures sur le quai.

# source: the Cité
cite-name = la Cité

# source: the Gare de Lyon
gare_de_lyon-name = la gare de Lyon
    .dans = à la gare de Lyon

# source: The railwaymen can strike, like the hands of any factory.
gare_de_lyon-text = Les cheminots peuvent faire grève, comme les ouvriers d'une usine.

# source: the Gare de l'Est
gare_de_l_est-name = la gare de l'Est
    .dans = à la gare de l'Est

# source: the Bourse
bourse-name = la Bourse
    .dans = à la Bourse

# source: the Champs-Élysées
champs_elysees-name = les Champs-Élysées
    .dans = sur les Champs-Élysées

# source: Passy
passy-name = Passy
    .dans = à Passy

# source: The state broadcaster's staff can strike, like those of any factory.
passy-text = Le personnel de l'ORTF peut faire grève, comme celui d'une usine.

# source: Billancourt
billancourt-name = Billancourt
    .dans = à Billancourt

# source: Nanterre
nanterre-name = Nanterre
    .dans = à Nanterre

# source: A new campus beside a shanty town, where it all began in March.
nanterre-text = Un campus neuf à côté d'un bidonville, où tout a commencé en mars.

# source: Gennevilliers
gennevilliers-name = Gennevilliers
    .dans = à Gennevilliers

# source: Pont d'Austerlitz
on_page = Pont d'Austerlitz

# source: the Sorbonne
sorbonne-name = la Sorbonne

# source: Whoever has the courtyard has the symbol.
sorbonne-text = Qui tient la cour tient le symbole.

# source: the Odéon
odeon-name = l'Odéon

# source: A national theatre in which anyone may take the floor.
odeon-text = Un théâtre national où chacun peut prendre la parole.

# source: the Prefecture of Police
prefecture-name = la préfecture de police

# source: Every call for reinforcements ends in its control room.
prefecture-text = Toute demande de renforts aboutit à sa salle de commandement.

# source: the Santé
sante-name = la Santé

# source: The last great prison inside the city.
sante-text = La dernière grande prison dans les murs.

# source: the Charléty stadium
charlety-name = le stade Charléty

# source: The students' sports ground has room for tens of thousands.
charlety-text = Le stade des étudiants peut accueillir des dizaines de milliers de personnes.

# source: the Hôtel du Châtelet
hotel_du_chatelet-name = l'hôtel du Châtelet

# source: The Ministry of Social Affairs has a table long enough for everyone.
hotel_du_chatelet-text = Le ministère des Affaires sociales a une table assez longue pour tout le monde.

# source: the Élysée
elysee-name = l'Élysée

# source: The General has been in power for ten years.
elysee-text = Le Général est au pouvoir depuis dix ans.

# source: the Maison de la Radio
maison_de_la_radio-name = la Maison de la Radio

# source: The state broadcaster says what the ministry allows.
maison_de_la_radio-text = L'ORTF dit ce que le ministère permet.

# source: the Renault works
renault-name = les usines Renault

# source: When Billancourt sneezes, they say, France catches cold.
renault-text = Quand Billancourt éternue, dit-on, la France s'enrhume.

# source: the oil depots
oil_depots-name = les dépôts pétroliers

# source: The city's fuel comes up the Seine by barge.
oil_depots-text = Le carburant de la ville remonte la Seine en péniche.

# source: the Palais Brongniart
palais_brongniart-name = le palais Brongniart

# source: The stock exchange watches the franc.
palais_brongniart-text = La corbeille surveille le franc.

## news.fronde

# source: Overnight, the walls have started to talk.
writing_on_the_walls-text = En une nuit, les murs se sont mis à parler.

# source: Let them talk
writing_on_the_walls-let_them_talk-name = Les laisser parler

# source: Buy more paint
writing_on_the_walls-buy_more_paint-name = Racheter de la peinture

# source: Leave it up
writing_on_the_walls-leave_it_up-name = Ne rien effacer

# source: Whitewash it
writing_on_the_walls-whitewash_it-name = Tout badigeonner

# source: Writing on the walls
writing_on_the_walls-name = Des mots sur les murs

# source: Doctors and witnesses describe what is done to prisoners at the Beaujon centre.
beaten_in_custody-text = Médecins et témoins décrivent ce que subissent les détenus au centre Beaujon.

# source: Collect testimony
beaten_in_custody-collect_testimony-name = Recueillir les témoignages

# source: Deny everything
beaten_in_custody-deny_everything-name = Tout nier

# source: Order an inquiry
beaten_in_custody-order_an_inquiry-name = Ordonner une enquête

# source: Beaten in custody
beaten_in_custody-name = Passages à tabac

# source: The residents come down in the morning to look for their cars.
burnt_cars-text = Au matin, les riverains descendent chercher leur voiture.

# source: Shrug
burnt_cars-shrug-name = Hausser les épaules

# source: Help to clear up
burnt_cars-help_to_clear_up-name = Aider à déblayer

# source: Show the pictures
burnt_cars-show_the_pictures-name = Montrer les images

# source: Pay for the damage
burnt_cars-pay_for_the_damage-name = Indemniser les dégâts

# source: Burnt cars
burnt_cars-name = Voitures brûlées

# source: Sugar has vanished from the shops, and people are hoarding petrol at home.
panic_buying-text = Le sucre a disparu des magasins, et l'on stocke de l'essence chez soi.

# source: Appeal for calm
panic_buying-appeal_for_calm-name = Appeler au calme

# source: Ration the pumps
panic_buying-ration_the_pumps-name = Rationner l'essence

# source: Panic buying
panic_buying-name = Ruée sur les stocks

# source: The Communist press has no kind word for the sons of the bourgeoisie.
false_revolutionaries-text = La presse communiste n'a pas un mot aimable pour les fils de bourgeois.

# source: Hold your tongue
false_revolutionaries-hold_your_tongue-name = Se taire

# source: Answer in kind
false_revolutionaries-answer_in_kind-name = Répondre sur le même ton

# source: Quote it widely
false_revolutionaries-quote_it_widely-name = La citer partout

# source: False revolutionaries
false_revolutionaries-name = De faux révolutionnaires

# source: Nantes, Lyon, Strasbourg and Toulouse are following Paris.
the_provinces_stir-text = Nantes, Lyon, Strasbourg et Toulouse suivent Paris.

# source: Pass on the word
the_provinces_stir-pass_on_the_word-name = Faire passer la nouvelle

# source: Keep the police in Paris
the_provinces_stir-keep_the_police_in_paris-name = Garder la police à Paris

# source: Send a convoy
the_provinces_stir-send_a_convoy-name = Envoyer un convoi

# source: The provinces stir
the_provinces_stir-name = La province bouge

# source: Nobel laureates put their names to an appeal for the students.
professors_protest-text = Des prix Nobel signent un appel en faveur des étudiants.

# source: Welcome them
professors_protest-welcome_them-name = Les accueillir

# source: Make no reply
professors_protest-make_no_reply-name = Ne pas répondre

# source: Receive them
professors_protest-receive_them-name = Les recevoir

# source: Professors protest
professors_protest-name = Les professeurs protestent

# source: the Movement is losing ground
movement_falters-phrase = le Mouvement perd du terrain

# source: the Government is losing ground
government_falters-phrase = le Gouvernement perd du terrain

# source: Just when the papers have buried it, the movement finds people who had not yet joined.
a_second_wind-text = Les journaux viennent de l'enterrer, et le mouvement trouve des gens qui ne l'avaient pas encore rejoint.

# source: Open the doors
a_second_wind-open_the_doors-name = Ouvrir les portes

# source: Send out flying pickets
a_second_wind-send_out_flying_pickets-name = Envoyer des piquets volants

# source: A second wind
a_second_wind-name = Un second souffle

# source: People who cheered last week are beginning to ask where it will end.
the_fear_of_chaos-text = Ceux qui applaudissaient la semaine dernière commencent à se demander où cela finira.

# source: Stand for order
the_fear_of_chaos-stand_for_order-name = Incarner l'ordre

# source: Hold out a hand
the_fear_of_chaos-hold_out_a_hand-name = Tendre la main

# source: The fear of chaos
the_fear_of_chaos-name = La peur du chaos

## common_law.fronde

# source: Over a glass, the strikers say what they would settle for.
listen_in_the_cafes-text = Devant un verre, les grévistes disent de quoi ils se contenteraient.

# source: { $target } [escapes|escape] arrest.
serve_a_warrant-do = Arrestation manquée : { $target }.

# source: Nobody knows the man who throws the first stone, until his picture goes round.
provoke_a_riot-text = Personne ne connaît celui qui lance le premier pavé, jusqu'à ce que sa photo circule.

## common_revolution.fronde

# source: There is room for one more on the moped.
take_the_alleys-text = Il reste une place sur la mobylette.

# source: A courier goes round the gates, with the news and an eye for a side door.
scout_ahead-text = Une estafette fait le tour des grilles, porte les nouvelles et repère les petites portes.

# source: Those who have helmets go first.
storm-text = Ceux qui ont un casque passent devant.

# source: Red or black, and often both.
hoist_the_flag-text = Rouge ou noir, et souvent les deux.

## law.fronde

# source: The convoy crosses Paris with its sirens going.
send_the_vans-text = Le convoi traverse Paris, sirènes hurlantes.

# source: Send the vans
send_the_vans-name = Envoyer les cars

# source: Fly to Baden-Baden
fly_to_baden-name = S'envoler pour Baden-Baden

# source: The helicopter that left for Colombey lands at General Massu's headquarters.
fly_to_baden-text = L'hélicoptère parti pour Colombey se pose chez le général Massu.

# source: Anyone young is stopped, and anyone foreign is kept.
check_papers-text = On contrôle tous les jeunes, et l'on garde les étrangers.

# source: Check papers
check_papers-name = Contrôler les papiers

# source: The ministry finds that it needs their frequencies.
silence_the_radio_cars-text = Le ministère découvre qu'il a besoin de leurs fréquences.

# source: Silence the radio cars
silence_the_radio_cars-name = Faire taire les voitures radio

# source: They were told that they could leave freely.
fill_the_vans-text = On leur avait dit qu'ils pourraient sortir librement.

# source: Fill the vans
fill_the_vans-name = Remplir les cars

# source: Ban from France
ban_from_france-name = Interdire de séjour

# source: He was born in Montauban, but his passport is German.
ban_from_france-text = Il est né à Montauban, mais son passeport est allemand.

# source: The neighbours throw water from their windows to lay it.
fire_tear_gas-text = Les riverains jettent de l'eau par les fenêtres pour rabattre les gaz.

# source: Fire tear gas
fire_tear_gas-name = Tirer des lacrymogènes

# source: drive { $u } into the calmest bordering district
hose_away-phrase = repoussez { $u } dans le quartier voisin le plus calme

# source: Nobody can hold a street and stay on his feet.
turn_on_the_hoses-text = Nul ne peut tenir la rue et rester debout.

# source: Turn on the hoses
turn_on_the_hoses-name = Ouvrir les lances

# source: They come before dawn, with bolt cutters.
clear_the_premises-text = Ils viennent avant l'aube, avec des cisailles.

# source: Clear the premises
clear_the_premises-name = Évacuer les locaux

# source: By morning there is only a row of burnt cars.
send_in_the_bulldozers-text = Au matin, il ne reste qu'une file de voitures brûlées.

# source: Send in the bulldozers
send_in_the_bulldozers-name = Envoyer les bulldozers

# source: the talks advance by 2, or by 1 if they have already been opened this turn
hold_a_session-phrase = les négociations avancent de 2, ou de 1 si elles ont déjà été ouvertes ce tour-ci

# source: The door is ajar, and there are sandwiches.
open_talks-text = La porte est entrouverte, et il y a des sandwichs.

# source: Open talks
open_talks-name = Ouvrir des négociations

# source: { $calm_ballot }, less a point for each point of unrest in { $d }
ballot_chance-phrase = { $calm_ballot }, moins un point par point d'agitation dans { $d }

# source: A secret vote is not a show of hands.
put_it_to_a_ballot-text = Un bulletin secret n'est pas une main levée.

# source: The strikers of { $here } vote to stay out.
put_it_to_a_ballot-do = Les grévistes de { $here } votent la poursuite de la grève.

# source: Put it to a ballot
put_it_to_a_ballot-name = Faire voter

# source: It goes up by more than a third, in the first hours of the talks.
raise_the_minimum_wage-text = Il augmente de plus d'un tiers dès les premières heures de la négociation.

# source: Raise the minimum wage
raise_the_minimum_wage-name = Relever le SMIG

# source: Those who are shut out go next door.
lock_the_gates-text = Ceux qu'on laisse dehors vont à côté.

# source: Lock the gates
lock_the_gates-name = Fermer les grilles

# source: Reopen the Sorbonne
reopen_the_sorbonne-name = Rouvrir la Sorbonne

# source: The Government gives way on everything, and hopes to be thanked.
reopen_the_sorbonne-text = Le Gouvernement cède sur tout, et espère qu'on lui en saura gré.

# source: The tankers leave the depot under escort.
requisition_petrol-text = Les camions-citernes quittent le dépôt sous escorte.

# source: Requisition petrol
requisition_petrol-name = Réquisitionner l'essence

# source: Give them petrol for the long weekend, and they will leave town.
fill_the_pumps-text = Donnez-leur de l'essence pour le long week-end, et ils quitteront la ville.

# source: Fill the pumps
fill_the_pumps-name = Remplir les pompes

# source: Legitimacy, as a percentage
speech_chance-phrase = la Légitimité, prise en pourcentage

# source: The old magic does not work every time.
address_the_nation-text = La vieille magie n'opère pas à tous les coups.

# source: The speech falls flat.
address_the_nation-do = Le discours tombe à plat.

# source: Address the nation
address_the_nation-name = S'adresser à la nation

# source: To strike a man on the ground, writes the Prefect, is to strike oneself.
urge_restraint-text = Frapper un homme à terre, écrit le préfet, c'est se frapper soi-même.

# source: Urge restraint
urge_restraint-name = Appeler à la retenue

# source: The junior minister goes alone, under another name.
meet_in_secret-text = Le secrétaire d'État y va seul, sous un autre nom.

# source: Meet in secret
meet_in_secret-name = Se voir en secret

# source: Dissolve the Assembly
dissolve_the_assembly-name = Dissoudre l'Assemblée

# source: It takes a few minutes, on the radio, with no pictures.
dissolve_the_assembly-text = Quelques minutes suffisent, à la radio, sans images.

# source: March up the Champs-Élysées
march_up_the_champs-name = Remonter les Champs-Élysées

# source: The other France fills the avenue from the Concorde to the Étoile.
march_up_the_champs-text = L'autre France remplit l'avenue, de la Concorde à l'Étoile.

## revolution.fronde

# source: March across Paris
march_across_paris-name = Traverser Paris

# source: The column grows at every crossroads.
march_across_paris-text = Le cortège grossit à chaque carrefour.

# source: The students sing outside the gates, and the union keeps them shut.
go_to_the_factory-text = Les étudiants chantent devant les grilles, que le syndicat tient fermées.

# source: Go to the factory
go_to_the_factory-name = Aller à l'usine

# source: Cohn-Bendit dyes his red hair black, and turns up at the Sorbonne.
slip_over_the_border-text = Cohn-Bendit teint en noir ses cheveux roux, et reparaît à la Sorbonne.

# source: Slip over the border
slip_over_the_border-name = Repasser la frontière

# source: for 2 turns, you have 3 more Strength in assaults, and warrants have 30% less chance
forewarn-phrase = pendant 2 tours, vous avez 3 de Force en plus dans les assauts, et un mandat a 30 % de chances en moins

# source: There is a transistor on every window sill.
tune_in-text = Il y en a un sur chaque rebord de fenêtre.

# source: Tune in
tune_in-name = Écouter le transistor

# source: He is given a camp bed in his own office.
lock_in_the_manager-text = On lui installe un lit de camp dans son propre bureau.

# source: Lock in the manager
lock_in_the_manager-name = Séquestrer le directeur

# source: pelt { $u }, for 5 influence there and a 50% chance to wound it for 2 turns. Each barricade there adds 15%
pelt-phrase = caillassez { $u } : 5 d'influence sur place, et 50 % de chances d'une blessure de 2 tours. Chaque barricade y ajoute 15 %

# source: Under the paving stones, the beach.
throw_paving_stones-text = Sous les pavés, la plage.

# source: Throw paving stones
throw_paving_stones-name = Lancer des pavés

# source: The drivers climb down, and join the picket.
stop_the_tankers-text = Les chauffeurs descendent, et rejoignent le piquet.

# source: Stop the tankers
stop_the_tankers-name = Bloquer les citernes

# source: Nobody gave the word, and by midnight there are dozens.
barricade_the_quarter-text = Personne n'en a donné l'ordre, et à minuit il y en a des dizaines.

# source: Barricade the quarter
barricade_the_quarter-name = Barricader le quartier

# source: move { $u } straight to { $d }
rush_to-phrase = amenez { $u } directement dans { $d }

# source: March on the Bourse
march_on_the_bourse-name = Marcher sur la Bourse

# source: The temple of capital turns out to be hard to set alight.
march_on_the_bourse-text = Le temple du capital se révèle difficile à incendier.

# source: The hands go up, and the work stops.
call_a_strike-text = Les mains se lèvent, et le travail s'arrête.

# source: Call a strike
call_a_strike-name = Appeler à la grève

# source: Everyone speaks, and toward dawn there is a vote.
hold_a_general_assembly-text = Tout le monde parle, et vers l'aube on vote.

# source: Hold a general assembly
hold_a_general_assembly-name = Tenir une assemblée générale

# source: The Beaux-Arts print through the night.
cover_the_walls-text = Les Beaux-Arts impriment toute la nuit.

# source: Cover the walls
cover_the_walls-name = Couvrir les murs

# source: A reporter holds out the microphone, face to face with the police.
speak_on_the_air-text = Un reporter tend son micro, face à la police.

# source: Speak on the air
speak_on_the_air-name = Parler à l'antenne

# source: free a prisoner: { $u }
free_a_comrade-phrase = libérez un prisonnier : { $u }

# source: It is the one slogan that everybody knows.
free_our_comrades-text = C'est le seul slogan que tout le monde connaisse.

# source: Free our comrades
free_our_comrades-name = Libérez nos camarades

# source: The offer is read out, and the whistling drowns it.
shout_down_the_terms-text = On lit les propositions, et les sifflets les couvrent.

# source: Shout down the terms
shout_down_the_terms-name = Huer le protocole

# source: Farmers send potatoes, and the town hall opens its canteen.
feed_the_pickets-text = Les paysans envoient des pommes de terre, et la mairie ouvre sa cantine.

# source: Feed the pickets
feed_the_pickets-name = Ravitailler les piquets

# source: The confederations sign the same leaflet.
call_out_the_country-text = Les confédérations signent le même tract.

# source: Call out the country
call_out_the_country-name = Appeler le pays à la grève

# source: For one evening at Charléty, another government seems possible.
fill_the_stadium-text = Le temps d'un soir, à Charléty, un autre gouvernement paraît possible.

# source: Fill the stadium
fill_the_stadium-name = Remplir le stade

# source: The state is vacant, says the left, and names are put forward.
offer_a_government-text = Le pouvoir est vacant, dit la gauche, et des noms circulent.

# source: Offer a government
offer_a_government-name = Proposer un gouvernement

## pressure.fronde

# source: the number of the Movement's prisoners
comrades_in_prison-phrase = le nombre de prisonniers du Mouvement

# source: the prisoners are not forgotten
remember_the_prisoners-phrase = les prisonniers ne sont pas oubliés

# source: The call to free the prisoners is on every wall.
remember_the_prisoners = Tous les murs réclament la libération des prisonniers.

# source: Prisoners
the_prisoners-name = Les prisonniers

# source: Each turn, each of the Movement's prisoners adds { $prisoner_unrest } unrest in every faculty, and each one after the first adds a point of Opinion.
the_prisoners-text = À chaque tour, chaque membre du Mouvement en prison ajoute { $prisoner_unrest } d'agitation dans toutes les facultés, et chacun au-delà du premier ajoute un point d'Opinion.

# source: the barricades press on their neighbours
press_on_the_neighbours-phrase = les barricades pèsent sur leur voisinage

# source: Barricades
the_barricades-name = Les barricades

# source: Each turn, each barricade gives the Movement a point of influence in its district, and in each bordering one that has no cordon.
the_barricades-text = À chaque tour, chaque barricade donne au Mouvement un point d'influence dans son quartier, et dans chaque quartier voisin sans cordon.

# source: today's bar, which falls by { $step } a turn from { $start }
falling-phrase = le seuil du jour, qui baisse de { $step } par tour à partir de { $start }

# source: today's bar, which rises by { $step } a turn from { $start }
rising-phrase = le seuil du jour, qui monte de { $step } par tour à partir de { $start }

# source: Today's bars to win or lose are shown with the strike.
about_the_bars = Les seuils du jour figurent avec la grève.

# source: Beware: { $o_side } is close to “{ $o }”, and could win this turn.
warning = Attention : { $o_side } approche de « { $o } », et peut gagner dès ce tour.

# source: Impatience
the_country_tires-name = L'impatience

# source: The country wants it over, one way or the other. Its impatience starts at 0 and grows by a point each turn, and the objectives of both sides ask for less as it does.
the_country_tires-text = Le pays veut en finir, d'une façon ou d'une autre. Son impatience part de 0 et monte d'un point par tour, et les objectifs des deux camps en deviennent moins exigeants.

## statuses.fronde

# source: The radio cars have lost their frequencies.
radio_silence-text = Les voitures radio ont perdu leurs fréquences.

# source: Radio silence
radio_silence-name = Silence radio

# source: Talks in session
in_session-name = Négociations en séance

# source: The people who matter are at one table already.
in_session-text = Ceux qui comptent sont déjà autour d'une table.

# source: For once, everyone has voted for the same thing.
mandate-text = Pour une fois, tout le monde a voté la même chose.

# source: Mandate
mandate-name = Mandat

# source: Radio warning
forewarned-name = Alerte radio

# source: Every transistor says where the police are massing.
forewarned-text = Chaque transistor dit où la police se masse.

# source: The gates are chained.
lockout-text = Les grilles sont enchaînées.

# source: Lockout
lockout-name = Lock-out

# source: The men have been told that they are being watched.
restraint-text = On a dit aux hommes qu'ils étaient observés.

# source: Restraint
restraint-name = Retenue

# source: Nobody will be starved back to work.
strike_kitchen-text = Personne ne reprendra le travail poussé par la faim.

# source: Strike kitchen
strike_kitchen-name = Cantine de grève

# source: Absence of the General
general_away-name = Absence du Général

# source: Not even the Prime Minister knows where he is.
general_away-text = Même le Premier ministre ignore où il est.

# source: De Gaulle is back, and has made up his mind.
general_away-end = De Gaulle est de retour, et sa décision est prise.

# source: Every party now has seats to think of.
election_campaign-text = Chaque parti a désormais des sièges en tête.

# source: Election campaign
election_campaign-name = Campagne électorale

## strategies.fronde

# source: Gas, warrants and talks
gas_warrants_and_talks-name = Gaz, mandats et négociations

# source: Lock every faculty
lock_every_faculty-name = Fermer toutes les facultés

# source: All to the Sorbonne
all_to_the_sorbonne-name = Tous à la Sorbonne

# source: Talks and ballots
talks_and_ballots-name = Négociations et scrutins

# source: Pardons and padlocks
pardons_and_padlocks-name = Grâces et cadenas

# source: Rush the talks
rush_the_talks-name = Presser les négociations

# source: Starve the pumps
starve_the_pumps-name = Assécher les pompes

# source: Court the public
court_the_public-name = Courtiser le public

# source: Strikes and extras
strikes_and_extras-name = Grèves et éditions spéciales

## strike.fronde

# source: the strike in { $self }
district-strike-phrase = la grève dans { $self }

# source: the strike grows by { $amount } in { $self }
district-strike-more = la grève monte de { $amount } dans { $self }

# source: the strike shrinks by { $amount } in { $self }
district-strike-less = la grève baisse de { $amount } dans { $self }

# source: there is no strike in { $self }
district-strike-none = il n'y a pas de grève dans { $self }

# source: the strike in { $self } is at { $amount } or more
district-strike-least = la grève atteint au moins { $amount } dans { $self }

# source: strike
district-strike-label = grève

# source: { $d } is occupied
is_occupied-phrase = il y a une occupation dans { $d }

# source: { $d } is not occupied
is_occupied-not = il n'y a pas d'occupation dans { $d }

# source: under occupation
is_occupied-with = en grève avec occupation

# source: not under occupation
is_occupied-without = sans occupation

# source: { $d } is a workplace
is_workplace-phrase = { $d } est un lieu de travail

# source: { $d } is not a workplace
is_workplace-not = { $d } n'est pas un lieu de travail

# source: the number of occupied factories
factories_occupied-phrase = le nombre d'usines occupées

# source: at least { $amount } factories are occupied
factories_occupied-least = au moins { $amount } usines sont occupées

# source: the total strike in the faculties
student_strike-phrase = le total de la grève dans les facultés

# source: the total strike in the factories
workers_strike-phrase = le total de la grève dans les usines

# source: the strike can grow in { $d }
may_strike-phrase = la grève peut monter dans { $d }

# source: the strike cannot grow in { $d }
may_strike-not = la grève ne peut pas monter dans { $d }

# source: open to a strike
may_strike-with = à portée de la grève

# source: the strike spreads or flags
spread_the_strike-phrase = la grève s'étend ou s'essouffle

# source: The strike spreads in { $d }.
spread_the_strike = La grève s'étend dans { $d }.

# source: The strike flags in { $d }.
spread_the_strike-2 = La grève s'essouffle dans { $d }.

# source: The strike
the_strike-name = La grève

# source: Faculties and factories are workplaces, and each has a strike. Every point of it adds a point of influence there each turn for the Movement. At { $occupation_strike } the place is occupied and pays nobody, and each occupied factory takes a point more from the Government's income. Each turn the strike grows by a point in every workplace with { $spreading_unrest } unrest or more that borders an occupied one, and loses a point wherever unrest is under { $flagging_unrest }. It also grows by two points in a workplace that the Movement storms.
the_strike-text = Les facultés et les usines sont des lieux de travail, et chacun a son niveau de grève. Chaque point y donne au Mouvement un point d'influence par tour. À { $occupation_strike }, le lieu est occupé et ne rapporte plus à personne, et chaque usine occupée retire un point de plus au revenu du Gouvernement. À chaque tour, la grève monte d'un point dans tout lieu de travail voisin d'un lieu occupé et dont l'agitation atteint { $spreading_unrest }, et baisse d'un point partout où l'agitation est inférieure à { $flagging_unrest }. Elle monte aussi de deux points dans un lieu de travail que le Mouvement prend d'assaut.

# source: the stock of petrol
petrol-phrase = la réserve d'essence

# source: { $amount } more petrol
petrol-more = l'essence monte de { $amount }

# source: { $amount } less petrol
petrol-less = l'essence baisse de { $amount }

# source: there is at least { $amount } petrol
petrol-least = il reste au moins { $amount } d'essence

# source: the pumps are dry
petrol-none = les pompes sont à sec

# source: petrol
petrol-label = essence

# source: the change in petrol each turn
petrol_flow-phrase = la variation de l'essence à chaque tour

# source: petrol is delivered and used
run_the_pumps-phrase = l'essence est livrée et consommée

# source: The pumps are dry.
run_the_pumps = Les pompes sont à sec.

# source: Petrol
the_pumps-name = L'essence

# source: The Government's vans run on petrol. Each turn the city gains { $petrol_delivered }, less a point for each occupied factory. With none left, Legitimacy falls by { $dry_legitimacy } a turn, and the riot police have { $dry_strength } less Strength.
the_pumps-text = Les cars du Gouvernement roulent à l'essence. À chaque tour, la ville en reçoit { $petrol_delivered }, moins un point par usine occupée. Quand il n'en reste plus, la Légitimité baisse de { $dry_legitimacy } par tour, et les unités antiémeute perdent { $dry_strength } de Force.

# source: the progress of the talks
talks-phrase = l'avancement des négociations

# source: the talks advance by { $amount }
talks-more = les négociations avancent de { $amount }

# source: the talks fall back by { $amount }
talks-less = les négociations reculent de { $amount }

# source: the talks have reached { $amount }
talks-least = les négociations ont atteint { $amount }

# source: talks
talks-label = négociations

# source: the talks take effect
settle_a_strike-phrase = les négociations produisent leur effet

# source: Some of the strikers in { $d } go back to work.
settle_a_strike = Une partie des grévistes reprend le travail dans { $d }.

# source: Talks
the_talks-name = Les négociations

# source: While talks stand at { $settling_talks } or more, the calmest workplace on strike loses a point of strike each turn, which uses up a point of the talks. The Government can also spend them on concessions. Each assault that it begins, and each arrest that it makes, sets them back a point.
the_talks-text = Tant que les négociations sont à { $settling_talks } ou plus, le plus calme des lieux en grève perd un point de grève à chaque tour, ce qui leur coûte un point. Le Gouvernement peut aussi les dépenser en concessions. Chaque assaut qu'il lance et chaque arrestation qu'il opère les font reculer d'un point.

# source: the radio is live
is_on_air-phrase = la radio est en direct

# source: the radio is not live
is_on_air-not = la radio n'est pas en direct

# source: if the radio is live, Opinion moves { $amount } against { $culprit }
broadcast-phrase = si la radio est en direct, l'Opinion glisse de { $amount } contre { $culprit }

# source: if the radio is live, Opinion moves { $assault_echo } against the attacker
report_assault-phrase = si la radio est en direct, l'Opinion glisse de { $assault_echo } contre l'attaquant

# source: if the radio is live, Opinion moves { $arrest_echo } against its captor
report_arrest-phrase = si la radio est en direct, l'Opinion glisse de { $arrest_echo } contre le camp qui l'arrête

# source: Live radio
the_radio-name = La radio en direct

# source: Europe 1 and RTL report from the street. While they are on the air, Opinion moves against whoever strikes a blow: by { $assault_echo } for an assault and { $arrest_echo } for an arrest. Any riot, whoever began it, costs the Movement { $riot_echo }.
the_radio-text = Europe 1 et RTL émettent depuis la rue. Tant qu'elles sont à l'antenne, l'Opinion se retourne contre celui qui porte un coup : de { $assault_echo } pour un assaut et de { $arrest_echo } pour une arrestation. Toute émeute, quel qu'en soit l'auteur, coûte { $riot_echo } au Mouvement.

# source: { $gauge } to win
show_bar = { $gauge } pour gagner

# source: { $gauge } to lose
show_bar-2 = { $gauge } pour perdre

# source: Strike
show_bars = Grève

# source: Opinion
show_bars-2 = Opinion

# source: Talks
show_bars-3 = Négociations

# source: Legitimacy
show_bars-4 = Légitimité

# source: The radio is live: every blow moves Opinion.
radio_report = La radio est en direct : chaque coup fait bouger l'Opinion.

# source: The radio cars are silent.
radio_report-2 = Les voitures radio se taisent.

# source: The strike
on_page-2 = La grève

# source: In faculties
on_page-3 = En faculté

# source: In factories
on_page-4 = En usine

# source: Talks
on_page-5 = Négociations

# source: Petrol
on_page-6 = Essence

# source: Petrol each turn
on_page-7 = Essence par tour

# source: From { $settling_talks }, talks send strikers back. { $radio_report }
on_page-8 = Dès { $settling_talks }, les négociations font reprendre le travail. { $radio_report }

# source: Faculties
on_page-9 = Facultés

# source: Factories
on_page-10 = Usines

# source: occupied
on_page-11 = occupation

# source: Strike: { $student_strike } in the faculties, { $workers_strike } in the factories.
on_board = Grève : { $student_strike } dans les facultés, { $workers_strike } dans les usines.

# source: { $d }\toccupied
on_board-2 = { $d }\toccupation

# source: { $d }\tstrike { $d_strike } of { $occupation_strike }
on_board-3 = { $d }\tgrève : { $d_strike } sur { $occupation_strike }

# source: Petrol: { $petrol }, changing by { $petrol_flow } a turn.
on_board-4 = Essence : { $petrol }, variation de { $petrol_flow } par tour.

# source: Talks: { $talks }. From { $settling_talks }, strikers go back to work.
on_board-5 = Négociations : { $talks }. À partir de { $settling_talks }, des grévistes reprennent le travail.

## law.fronde

# source: unit[s] of riot police
riot_police-phrase = unité[s] antiémeute
    .gender = f

# source: The city's own force, in kepi and raincoat.
policeman-text = La police de la ville, en képi et imperméable.

# source: Policeman
policeman-name = Gardien de la paix

# source: CRS company
crs-name = Compagnie de CRS
    .gender = f

# source: Goggles, round shields and long truncheons.
crs-text = Lunettes, boucliers ronds et longues matraques.

# source: Gendarme squadron
mobile_gendarmes-name = Escadron de gendarmes

# source: They are soldiers, and keep their ranks.
mobile_gendarmes-text = Ce sont des militaires, et ils gardent les rangs.

# source: It clears a boulevard, for as long as the tank lasts.
water_cannon-text = Il dégage un boulevard, tant que dure la citerne.

# source: Water cannon
water_cannon-name = Canon à eau

# source: The Renseignements généraux send a man to every meeting, and everybody knows which.
inspector-text = Les Renseignements généraux envoient un homme à chaque réunion, et tout le monde sait lequel.

# source: Inspector
inspector-name = Inspecteur

# source: A labour inspector whom both sides will still speak to.
mediator-text = Un inspecteur du travail à qui les deux camps parlent encore.

# source: Mediator
mediator-name = Médiateur

# source: The committees for the defence of the Republic are taking names.
loyalist-text = Les comités de défense de la République enregistrent les adhésions.

# source: Loyalist
loyalist-name = Militant gaulliste

# source: La Nation
la_nation-name = La Nation
    .gender = f

# source: The Gaullists' daily has few readers, all of them sure.
la_nation-text = Le quotidien gaulliste a peu de lecteurs, tous convaincus.

# source: Maurice Grimaud
grimaud-name = Maurice Grimaud

# source: The Prefect of Police is determined that nobody shall open fire.
grimaud-text = Le préfet de police est résolu à ce que personne n'ouvre le feu.

# source: Jean Roche
roche-name = Jean Roche

# source: The rector called the police in, and would like his university back.
roche-text = Le recteur a appelé la police, et voudrait récupérer son université.

# source: Georges Pompidou
pompidou-name = Georges Pompidou

# source: The Prime Minister believes that everything has a price.
pompidou-text = Le Premier ministre pense que tout a un prix.

# source: Jacques Chirac
chirac-name = Jacques Chirac

# source: The junior minister for employment knows whom to ring at the CGT.
chirac-text = Le secrétaire d'État à l'emploi sait qui appeler à la CGT.

# source: André Malraux
malraux-name = André Malraux

# source: The Minister of Culture will march in the front row.
malraux-text = Le ministre des Affaires culturelles défilera au premier rang.

## revolution.fronde

# source: worker[s]
worker-phrase = ouvrier[s]

# source: Their numbers have more than doubled in ten years.
student-text = Leur nombre a plus que doublé en dix ans.

# source: Student
student-name = Étudiant

# source: Lycéen
lyceen-name = Lycéen

# source: The secondary schools have their own action committees.
lyceen-text = Les lycées ont leurs propres comités d'action.

# source: A medical student, with an armband and a borrowed car.
medic-text = Un étudiant en médecine, avec un brassard et une voiture d'emprunt.

# source: Medic
medic-name = Secouriste

# source: Enragé
enrage-name = Enragé

# source: He has taken the insult for a name.
enrage-text = Il a fait de l'insulte son nom.

# source: Squad of stewards
stewards-name = Service d'ordre

# source: The small parties' stewards come with helmets and pickaxe handles.
stewards-text = Celui des groupuscules vient avec casques et manches de pioche.

# source: A moped gets through where a march cannot.
courier-text = Une mobylette passe là où un cortège ne passe pas.

# source: Courier
courier-name = Estafette
    .gender = f

# source: He did not wait to hear from the union.
young_worker-text = Il n'a pas attendu la consigne du syndicat.

# source: Young worker
young_worker-name = Jeune ouvrier

# source: She knows every bench in the workshop.
shop_delegate-text = Elle connaît chaque établi.

# source: Shop delegate
shop_delegate-name = Déléguée d'atelier
    .gender = f

# source: Action
action_paper-name = Action

# source: The movement's paper is sold on the marches that it reports.
action_paper-text = Le journal du mouvement se vend dans les cortèges qu'il raconte.

# source: Daniel Cohn-Bendit
cohn_bendit-name = Daniel Cohn-Bendit

# source: A sociology student from Nanterre, who calls himself a loudspeaker.
cohn_bendit-text = Un étudiant en sociologie de Nanterre, qui se dit haut-parleur.

# source: Jacques Sauvageot
sauvageot-name = Jacques Sauvageot

# source: The vice-president of the UNEF speaks for a union with no president.
sauvageot-text = Le vice-président de l'UNEF parle au nom d'un syndicat sans président.

# source: Alain Geismar
geismar-name = Alain Geismar

# source: A physicist, who has brought the lecturers' union out with the students.
geismar-text = Un physicien, qui a entraîné le syndicat des enseignants du supérieur aux côtés des étudiants.

# source: Georges Séguy
seguy-name = Georges Séguy

# source: The head of the CGT means to win the strike, and to end it.
seguy-text = Le chef de la CGT entend gagner la grève, et la terminer.

# source: Pierre Mendès France
mendes_france-name = Pierre Mendès France

# source: The former premier comes to listen, and does not speak.
mendes_france-text = L'ancien président du Conseil vient écouter, et ne prend pas la parole.

## works.fronde

# source: A dozen neighbours and a duplicator.
action_committee-text = Une douzaine de voisins et une ronéo.

# source: Action committee
action_committee-name = Comité d'action

# source: The designs are voted on at night, and nobody signs them.
poster_workshop-text = Les affiches sont votées la nuit, et personne ne les signe.

# source: Poster workshop
poster_workshop-name = Atelier populaire

# source: A row of dark buses, with grilles on the windows.
police_post-text = Une file de cars sombres aux vitres grillagées.

# source: Police post
police_post-name = Poste de police

# source: Doctors and priority vehicles only.
guarded_pump-text = Réservée aux médecins et aux véhicules prioritaires.

# source: Guarded pump
guarded_pump-name = Pompe gardée
    .gender = f

# source: Each committee sends somebody to hear what the others are doing.
liaison_committee-text = Chaque comité envoie quelqu'un écouter ce que font les autres.

# source: Liaison committee
liaison_committee-name = Comité de liaison

# source: Motorcycle helmets for the truncheons, lemon juice for the gas.
helmets_and_lemons-text = Des casques de moto contre les matraques, du citron contre les gaz.

# source: Helmets and lemons
helmets_and_lemons-name = Casques et citrons

# source: The gates are opened a little.
workers_and_students-text = Les grilles s'entrouvrent.

# source: Workers and students
workers_and_students-name = Ouvriers et étudiants

# source: Conscripts drive where the buses have stopped.
army_lorries-text = Des appelés roulent là où les autobus se sont arrêtés.

# source: Army lorries
army_lorries-name = Camions de l'armée

# source: Riot police are called in from all over France.
provincial_companies-text = Des renforts arrivent de toute la France.

# source: Provincial companies
provincial_companies-name = Compagnies de province

# source: One bulletin a day goes out, under guard.
minimum_service-text = Un seul journal par jour est diffusé, sous bonne garde.

# source: Minimum service
minimum_service-name = Service minimum
