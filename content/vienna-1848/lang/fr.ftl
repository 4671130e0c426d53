### Traduction écrite par un modèle.

## chapter.fronde

# source: Vienna 1848
vienna_1848-name = Vienne 1848

# source: The court, the ministries and the University lie inside the old walls. The workers and most of the barracks lie outside, across the open Glacis. Between March and October, Vienna belongs to whoever decides who may pass the gates.
vienna_1848-text = La cour, les ministères et l'Université sont à l'intérieur des vieux remparts. Les ouvriers et la plupart des casernes sont au-dehors, par-delà le Glacis. De mars à octobre, Vienne appartient à qui décide du passage des portes.

# source: the Crown
law-name = la Couronne

# source: { $d } is home ground for { $t }
is_home_ground-phrase = { $d } est en terrain ami pour { $t }

# source: its side does not hold { $d }
is_home_ground-not = son camp ne tient pas { $d }

# source: Home ground
home_ground-name = En terrain ami

# source: In Vienna a side recruits only in districts that it holds. Students come from the Inner City, while workers and soldiers come from the suburbs and must find a way in.
home_ground-text = À Vienne, un camp ne recrute que dans les quartiers qu'il tient. Les étudiants viennent de la Ville intérieure ; les ouvriers et les soldats viennent des faubourgs et doivent trouver le moyen d'entrer.

# source: Each barricade brings the Revolution { $barricade_pull } influence a turn in its district.
paving_stones-text = Chaque barricade apporte à la Révolution { $barricade_pull } d'influence par tour dans son quartier.

# source: Paving stones
paving_stones-name = Les pavés

# source: the number of concessions
concessions-phrase = le nombre de concessions

# source: { $amount } more concession[s]
concessions-more = { $amount } concession[s] de plus

# source: the court takes back { $amount } concession[s]
concessions-less = la cour reprend { $amount } concession[s]

# source: the court has made at least { $amount } concession[s]
concessions-least = la cour a fait au moins { $amount } concession[s]

# source: no concession stands
concessions-none = aucune concession n'est en vigueur

# source: concessions
concessions-label = concessions

# source: Concessions
the_concessions-name = Concessions

# source: The court can give way { $most_concessions } times, by choice or under pressure. Each concession costs the Crown { $concession_authority } Authority, and pays the Revolution { $concession_stipend } money a turn for as long as it stands.
the_concessions-text = La cour peut céder { $most_concessions } fois, de gré ou de force. Chaque concession coûte { $concession_authority } d'Autorité à la Couronne et rapporte { $concession_stipend } d'argent par tour à la Révolution tant qu'elle est en vigueur.

# source: the court concedes: the Crown loses { $concession_authority } Authority, and the Revolution gains { $concession_stipend } money a turn
concede-phrase = la cour cède : la Couronne perd { $concession_authority } d'Autorité, et la Révolution gagne { $concession_stipend } d'argent par tour

# source: The court gives way: its Authority falls, and the Revolution's income rises.
concede = La cour cède : son Autorité baisse, et le revenu de la Révolution monte.

# source: Concessions made by the court: { $concessions } of { $most_concessions }.
on_board = Concessions faites par la cour : { $concessions } sur { $most_concessions }.

## demands.fronde

# source: A free press is little use to a family that has not eaten.
cheaper_bread-text = La liberté de la presse ne sert guère à une famille qui n'a pas mangé.

# source: Cheaper bread
cheaper_bread-name = Du pain moins cher

# source: The suburbs will not be left standing outside the wall. They want your word that all the gates but one will be open.
let_us_in-text = Les faubourgs ne resteront pas plantés devant le rempart. Ils veulent votre parole que toutes les portes seront ouvertes, sauf une au plus.

# source: Let us in
let_us_in-name = Laissez-nous entrer

# source: Black, red and gold
german_colours-name = Noir, rouge et or

# source: The students want the German colours on the cathedral, and your word that you will take the Stephansplatz.
german_colours-text = Les étudiants veulent les couleurs allemandes sur la cathédrale, et votre parole que vous prendrez la Stephansplatz.

# source: A vote for every man
a_vote_for_all-name = Une voix pour chaque homme

# source: The democrats will hear of no property qualification.
a_vote_for_all-text = Les démocrates ne veulent pas entendre parler de cens.

# source: The men have been under arms for two nights.
relieve_the_sentries-text = Les hommes sont sous les armes depuis deux nuits.

# source: Relieve the sentries
relieve_the_sentries-name = Relever les sentinelles

# source: The archdukes think that too much has been given away, and want your word that no concession will stand.
not_one_step_more-text = Les archiducs trouvent qu'on a trop cédé, et veulent votre parole qu'aucune concession ne subsistera.

# source: Not one step more
not_one_step_more-name = Pas un pas de plus

# source: The work has become dangerous, and its price has risen.
pay_the_informers-text = Le métier est devenu dangereux, et son prix a monté.

# source: Pay the informers
pay_the_informers-name = Payer les mouchards

# source: The city will not be closed to those who work for it.
open_gates-text = La ville ne sera pas fermée à ceux qui travaillent pour elle.

# source: Open gates
open_gates-name = Portes ouvertes

# source: It will be seen from every suburb.
flag_on_the_spire-text = On le verra de tous les faubourgs.

# source: Flag on the spire
flag_on_the_spire-name = Le drapeau sur la flèche

# source: A firm hand
firm_hand-name = Une main ferme

# source: What was given will be taken back.
firm_hand-text = Ce qui a été donné sera repris.

## factions.fronde

# source: the Students
students-name = les Étudiants

# source: They began with a petition, and found that the city was following them.
students-text = Ils ont commencé par une pétition, et découvert que la ville les suivait.

# source: the Workers
workers-name = les Ouvriers

# source: Bad harvests and new machines have left the suburbs hungry.
workers-text = Les mauvaises récoltes et les nouvelles machines ont affamé les faubourgs.

# source: the Democrats
democrats-name = les Démocrates

# source: Doctors, writers and lawyers say aloud what they used to whisper.
democrats-text = Médecins, écrivains et avocats disent tout haut ce qu'ils murmuraient.

# source: the Army
garrison-name = l'Armée

# source: Its men are drawn from every nation of the empire.
garrison-text = Ses hommes viennent de toutes les nations de l'empire.

# source: the Court
court-name = la Cour

# source: The archdukes agree on little but the dynasty.
court-text = Les archiducs ne s'accordent guère que sur la dynastie.

# source: the Police
police-name = la Police

# source: Count Sedlnitzky taught them to read everyone's letters.
police-text = Le comte Sedlnitzky lui a appris à lire les lettres de tout le monde.

# source: the Burghers
burghers-name = les Bourgeois

# source: The householders want a constitution, and their windows unbroken.
burghers-text = Les propriétaires veulent une constitution, et des vitres intactes.

# source: the Burghers lean { $amount } or more toward the Crown
burghers_back_the_crown-phrase = les Bourgeois penchent d'au moins { $amount } vers la Couronne

# source: Hungary
hungary-name = la Hongrie

# source: The kingdom next door has its own quarrel with the court, and its own reasons for caution.
hungary-text = Le royaume voisin a sa propre querelle avec la cour, et ses propres raisons d'être prudent.

## gates.fronde

# source: gate[s]
gate-phrase = porte[s]
    .gender = f

# source: the district inside { $self }
gate-inside-phrase = le quartier situé derrière { $self }

# source: { $self } leads into { $value }
gate-inside-is = { $self } mène dans { $value }

# source: leading into { $value }
gate-inside-with = menant dans { $value }

# source: inside
gate-inside-label = intérieur

# source: the district outside { $self }
gate-outside-phrase = le quartier situé devant { $self }

# source: { $self } opens on { $value }
gate-outside-is = { $self } donne sur { $value }

# source: opening on { $value }
gate-outside-with = donnant sur { $value }

# source: outside
gate-outside-label = extérieur

# source: the suburbs of { $self }
gate-suburbs-phrase = les faubourgs de { $self }

# source: { $value } is a suburb of { $self }
gate-suburbs-is = { $value } est un faubourg de { $self }

# source: among the suburbs of { $self }
gate-suburbs-with = parmi les faubourgs de { $self }

# source: suburbs
gate-suburbs-label = faubourgs

# source: the number of bars on { $self }
gate-bars-phrase = le nombre de barres de { $self }

# source: { $amount } more bar[s] on { $self }
gate-bars-more = { $amount } barre[s] de plus à { $self }

# source: { $amount } bar[s] fewer on { $self }
gate-bars-less = { $amount } barre[s] de moins à { $self }

# source: bars
gate-bars-label = barres

# source: { $self } is wrecked
gate-wrecked-phrase = { $self } est enfoncée

# source: { $self } is not wrecked
gate-wrecked-not = { $self } n'est pas enfoncée

# source: wrecked
gate-wrecked-label = enfoncée

# source: the Schottentor
schottentor-name = la porte des Écossais
    .gender = f

# source: It was rebuilt a few years ago, and is still too narrow.
schottentor-text = Rebâtie il y a quelques années, elle est encore trop étroite.

# source: the Burgtor
burgtor-name = la porte du Château
    .gender = f

# source: The palace's own gate stands where Napoleon blew up a bastion.
burgtor-text = La porte du palais se dresse là où Napoléon fit sauter un bastion.

# source: the Kärntnertor
kaerntnertor-name = la porte de Carinthie
    .gender = f

# source: The road from the south comes in beside the opera.
kaerntnertor-text = La route du sud entre en ville à côté de l'Opéra.

# source: the Stubentor
stubentor-name = la porte des Étuves
    .gender = f

# source: The road to Hungary starts a few steps from the lecture halls.
stubentor-text = La route de Hongrie commence à deux pas des amphithéâtres.

# source: the Rotenturmtor
rotenturmtor-name = la porte de la Tour-Rouge
    .gender = f

# source: It opens on the bridge over the Danube Canal.
rotenturmtor-text = Elle donne sur le pont du canal du Danube.

# source: The wall and its gates
the_wall-name = Le rempart et ses portes

# source: Every way into the Inner City goes through a gate. A gate that has bars is shut: no unit of either side can move through it, and the districts on its two sides do not count as neighbours for influence. Shutting a gate gives it { $gate_bars } bars, and it can have { $most_bars } at most. It can be opened from inside, or battered from outside. One that is battered down is wrecked, and stays open.
the_wall-text = On n'entre dans la Ville intérieure que par une porte. Une porte qui a des barres est fermée : aucune unité, d'aucun camp, ne peut la franchir, et les quartiers qu'elle sépare ne comptent pas comme voisins pour l'influence. Fermer une porte lui donne { $gate_bars } barres, et elle peut en avoir { $most_bars } au plus. On peut l'ouvrir de l'intérieur ou la forcer de l'extérieur. Une porte enfoncée reste ouverte.

# source: The pull of the suburbs
the_suburbs-name = Le poids des faubourgs

# source: While a gate is open, each of its suburbs brings the side that holds it { $suburb_pull } influence a turn in the district inside the gate. While it is shut, each of them gains { $shut_gate_unrest } unrest a turn instead.
the_suburbs-text = Tant qu'une porte est ouverte, chacun de ses faubourgs apporte au camp qui le tient { $suburb_pull } d'influence par tour dans le quartier situé derrière elle. Tant qu'elle est fermée, l'agitation monte au contraire de { $shut_gate_unrest } par tour dans chacun d'eux.

# source: { $g } is shut
is_shut-phrase = { $g } est fermée

# source: { $g } is open
is_shut-not = { $g } est ouverte

# source: the number of shut gates
gates_shut-phrase = le nombre de portes fermées

# source: at least { $amount } gate[s] [is|are] shut
gates_shut-least = il y a au moins { $amount } porte[s] fermée[s]

# source: a shut gate is in the way
is_walled_off-phrase = une porte fermée barre le passage

# source: no shut gate is in the way
is_walled_off-not = aucune porte fermée ne barre le passage

# source: the influence that the suburbs of { $g } can bring { $s }
pull_of-phrase = l'influence que les faubourgs de { $g } peuvent apporter à { $s }

# source: the pull of the suburbs of { $s } on { $d }
gate_presence-phrase = le poids des faubourgs de { $s } dans { $d }

# source: the number of districts of the Inner City that { $s } holds
inner_held-phrase = le nombre de quartiers de la Ville intérieure que tient { $s }

# source: { $s } holds at least { $amount } district[s] of the Inner City
inner_held-least = { $s } tient au moins { $amount } quartier[s] de la Ville intérieure

# source: the number of barricades in the Inner City
inner_barricades-phrase = le nombre de barricades dans la Ville intérieure

# source: at least { $amount } barricade[s] [stands|stand] in the Inner City
inner_barricades-least = la Ville intérieure compte au moins { $amount } barricade[s]

# source: the number of suburbs that { $s } holds
suburbs_held-phrase = le nombre de faubourgs que tient { $s }

# source: { $s } holds at least { $amount } suburb[s]
suburbs_held-least = { $s } tient au moins { $amount } faubourg[s]

# source: batter { $g }: its bars fall by { $blows }, and it is wrecked if none is left
batter-phrase = attaquez { $g } : ses barres diminuent de { $blows }, et elle est enfoncée s'il n'en reste aucune

# source: The bars of { $g } hold.
batter = Les barres de { $g } tiennent bon.

# source: The way through { $g } is forced.
batter-2 = Le passage de { $g } est forcé.

# source: { $shut_gate_unrest } more unrest in each suburb of a shut gate
anger_the_suburbs-phrase = l'agitation monte de { $shut_gate_unrest } dans chaque faubourg d'une porte fermée

# source: Vienna
on_page = Vienne

# source: Concessions (fund the revolt)
on_page-2 = Concessions (paient la révolte)

# source: Wage (of { $old_wage })
on_page-3 = Salaire (sur { $old_wage })

# source: Burghers (yield at -30)
on_page-4 = Bourgeois (cèdent à -30)

# source: Hungary (marches at 75)
on_page-5 = Hongrie (marche à 75)

# source: Burghers (break at -42)
on_page-6 = Bourgeois (rompent à -42)

# source: Burghers (sway the city at ±{ $favour_leaning })
on_page-7 = Bourgeois (entraînent la ville à ±{ $favour_leaning })

# source: wrecked
on_page-8 = enfoncée

# source: { $g_bars } bar[s]
on_page-9 = { $g_bars } barre[s]

# source: open
on_page-10 = ouverte

# source: Gate in the wall
on_page-11 = Porte du rempart

# source: Shut gate
on_page-12 = Porte fermée

# source: Inner City
on_page-13 = Ville intérieure

# source: Suburbs
on_page-14 = Faubourgs

# source: Gate\tInside\tOutside\tIts suburbs\tState
on_board-2 = Porte\tIntérieur\tExtérieur\tSes faubourgs\tÉtat

# source: { $g }\t{ $g_inside }\t{ $g_outside }\t{ $list_g_suburbs }\twrecked
on_board-3 = { $g }\t{ $g_inside }\t{ $g_outside }\t{ $list_g_suburbs }\tenfoncée

# source: { $g }\t{ $g_inside }\t{ $g_outside }\t{ $list_g_suburbs }\tshut, bars: { $g_bars }
on_board-4 = { $g }\t{ $g_inside }\t{ $g_outside }\t{ $list_g_suburbs }\tfermée, barres : { $g_bars }

# source: { $g }\t{ $g_inside }\t{ $g_outside }\t{ $list_g_suburbs }\topen
on_board-5 = { $g }\t{ $g_inside }\t{ $g_outside }\t{ $list_g_suburbs }\touverte

## legacy.fronde

# source: the number of concessions handed on
liberties_won-phrase = le nombre de concessions transmises

# source: concessions handed on
liberties_won-label = concessions transmises

# source: the leaning that the Burghers remember
old_sympathies-phrase = le penchant dont les Bourgeois se souviennent

# source: the Burghers' leaning handed on
old_sympathies-label = penchant transmis des Bourgeois

# source: Each concession that stands at the end of a level gives the Revolution { $money_per_liberty } money at the start of the next, and the Burghers keep { $burghers_memory } of their leaning. The dead stay dead. If the Crown wins in May, the story goes on to the Prater in August, and otherwise to the siege in October.
what_is_remembered-text = Chaque concession en vigueur à la fin d'un niveau donne { $money_per_liberty } d'argent à la Révolution au début du suivant, et les Bourgeois gardent { $burghers_memory } de leur penchant. Les morts ne reviennent pas. Si la Couronne l'emporte en mai, l'histoire se poursuit au Prater en août ; sinon, par le siège d'octobre.

# source: What is remembered
what_is_remembered-name = Ce dont on se souvient

# source: the concessions and the Burghers' sympathies of the level before take effect
inherit-phrase = les concessions et les sympathies des Bourgeois du niveau précédent prennent effet

# source: The liberties already won bring the Revolution { $funds } more money.
inherit = Les libertés déjà conquises rapportent { $funds } d'argent de plus à la Révolution.

# source: The Burghers remember, and lean { $old_sympathies } further toward the Revolution.
inherit-2 = Les Bourgeois se souviennent, et penchent de { $old_sympathies } de plus vers la Révolution.

# source: The Burghers remember, and lean { $old_sympathies } further toward the Crown.
inherit-3 = Les Bourgeois se souviennent, et penchent de { $old_sympathies } de plus vers la Couronne.

## 1_march_13.fronde

# source: 13 March: the fall of Metternich
march_13-name = 13 mars : la chute de Metternich

# source: The Estates are meeting in the Herrengasse, and the students have come to make them speak up. In the suburbs the workers are leaving their looms. The Revolution must fill the streets around the Chancellery until the court lets Metternich go. The Crown must keep the students and the workers apart, and last out the day: it wins if he is still chancellor after the last turn.
march_13-text = Les États siègent dans la Herrengasse, et les étudiants sont venus les forcer à parler. Dans les faubourgs, les ouvriers quittent leurs métiers. La Révolution doit remplir les rues autour de la Chancellerie jusqu'à ce que la cour lâche Metternich. La Couronne doit tenir les étudiants et les ouvriers séparés, et passer la journée : elle gagne s'il est encore chancelier après le dernier tour.

# source: The weavers are on the Glacis already, and the Kärntnertor has been shut in their faces.
march_13-start = Les tisserands sont déjà sur le Glacis, et on leur a fermé au nez la porte de Carinthie.

# source: Students are gathering at the Civic Armoury, and a picket has been sent to the Hoher Markt.
march_13-start-2 = Des étudiants s'attroupent devant l'Arsenal bourgeois, et un piquet a été envoyé au Hoher Markt.

# source: The western suburbs are close to rising, and troops stand before the cathedral.
march_13-start-3 = Les faubourgs de l'ouest sont près de se soulever, et la troupe se tient devant la cathédrale.

# source: Bring down Metternich
march_13-bring_down_metternich-name = Faire tomber Metternich

# source: The court will give him up when the crowd is under his windows and will not leave.
march_13-bring_down_metternich-text = La cour l'abandonnera quand la foule sera sous ses fenêtres et refusera de partir.

# source: Discredit the government
march_13-take_the_streets-name = Discréditer le gouvernement

# source: A government that is mocked inside the walls and defied outside them cannot keep its chancellor.
march_13-take_the_streets-text = Un gouvernement raillé dans ses murs et bravé au-dehors ne peut garder son chancelier.

# source: Have it in writing
march_13-win_a_promise-name = L'avoir par écrit

# source: One man's resignation is not yet a liberty.
march_13-win_a_promise-text = La démission d'un homme n'est pas encore une liberté.

# source: With the gates shut and the squares cleared, the students have nobody left to call on.
march_13-seal_the_city-text = Portes fermées et places dégagées, les étudiants n'ont plus personne à appeler.

# source: Seal the city
march_13-seal_the_city-name = Boucler la ville

# source: By morning it will have been only a riot.
march_13-last_out_the_day-text = Au matin, ce n'aura été qu'une émeute.

# source: Last out the day
march_13-last_out_the_day-name = Passer la journée

# source: The fires must stay on the far side of the Glacis.
march_13-keep_the_suburbs_out-text = Les incendies doivent rester de l'autre côté du Glacis.

# source: Keep the suburbs out
march_13-keep_the_suburbs_out-name = Tenir les faubourgs dehors

# source: Metternich resigns, and slips out of Vienna. Candles are lit in every window.
march_13-on_won = Metternich démissionne et quitte Vienne à la dérobée. On allume des bougies à toutes les fenêtres.

# source: The streets empty, and Metternich is still at his desk. The students will be back.
march_13-on_won-2 = Les rues se vident, et Metternich est toujours à son bureau. Les étudiants reviendront.

# source: Your suburbs pull the Inner City your way through every open gate: get workers in before the gates are shut. If you cannot, riots, cats' music and broken machines wear down the Crown's Legitimacy.
march_13-the_gates_are_open-text = Par chaque porte ouverte, vos faubourgs font pencher la Ville intérieure de votre côté : faites entrer des ouvriers avant la fermeture. À défaut, émeutes, charivaris et bris de machines usent la Légitimité de la Couronne.

# source: You can afford the student committee, for one more Action Point a turn.
march_13-money_to_spare-text = Vous pouvez payer le Comité des étudiants : un point d'action de plus par tour.

# source: The suburbs beyond the Kärntnertor are hostile. Get the upper hand on the Stephansplatz, and keep that gate shut.
march_13-shut_the_south-text = Les faubourgs de la porte de Carinthie sont hostiles. Prenez le dessus sur la Stephansplatz, et tenez cette porte fermée.

# source: You lose at 35 Legitimacy if the Revolution has 4 suburbs. A concession wins some back, but arms the students, and pays the Revolution now and in May.
march_13-discredit-text = Vous perdez à 35 de Légitimité si la Révolution a 4 faubourgs. Une concession en rend, mais arme les étudiants et paie la Révolution, dès maintenant et en mai.

# source: The Estates meet
march_13-the_estates_meet-name = Les États se réunissent

# source: The courtyard of the Landhaus is full, and a doctor has been lifted on to people's shoulders.
march_13-the_estates_meet-text = La cour du Landhaus est pleine, et l'on a hissé un médecin sur des épaules.

# source: Send in delegates
march_13-the_estates_meet-send_in_delegates-name = Envoyer des délégués

# source: Break in the doors
march_13-the_estates_meet-break_in_the_doors-name = Enfoncer les portes

# source: Receive the petition
march_13-the_estates_meet-receive_the_petition-name = Recevoir la pétition

# source: Call out the troops
march_13-the_estates_meet-call_out_the_troops-name = Faire sortir la troupe

# source: Shots in the Herrengasse
march_13-shots_in_the_herrengasse-name = Coups de feu dans la Herrengasse

# source: Troops have fired into the crowd before the Landhaus, and the first dead are carried away.
march_13-shots_in_the_herrengasse-text = La troupe a tiré sur la foule devant le Landhaus, et l'on emporte les premiers morts.

# source: Carry word to the suburbs
march_13-shots_in_the_herrengasse-carry_word_to_the_suburbs-name = Porter la nouvelle aux faubourgs

# source: Appeal to the citizens
march_13-shots_in_the_herrengasse-appeal_to_the_citizens-name = En appeler aux bourgeois

# source: Stand by the officers
march_13-shots_in_the_herrengasse-stand_by_the_officers-name = Soutenir les officiers

# source: Let the citizens patrol
march_13-shots_in_the_herrengasse-let_the_citizens_patrol-name = Laisser patrouiller les bourgeois

# source: Until nine o'clock
march_13-nine_o_clock-name = Jusqu'à neuf heures

# source: The officers of the Civic Guard give the court until the evening to dismiss Metternich and arm the students.
march_13-nine_o_clock-text = Les officiers de la garde bourgeoise donnent à la cour jusqu'au soir pour renvoyer Metternich et armer les étudiants.

# source: Wait for the hour
march_13-nine_o_clock-wait_for_the_hour-name = Attendre l'heure

# source: Crowd the Ballhausplatz
march_13-nine_o_clock-crowd_the_ballhausplatz-name = Envahir la Ballhausplatz

# source: Keep them waiting
march_13-nine_o_clock-keep_them_waiting-name = Les faire attendre

# source: Arm the students
march_13-nine_o_clock-arm_the_students-name = Armer les étudiants

## 2_may_26.fronde

# source: 26 May: the barricades
may_26-name = 26 mai : les barricades

# source: The Storm Petition of 15 May won a constituent assembly, and two days later the court slipped away to Innsbruck. Now the ministry has ordered the Academic Legion to disband, and shut the gates to keep the workers from helping it. The Crown must take the University. The Revolution must hold it, let the suburbs in, and cover the city with barricades.
may_26-text = La pétition armée du 15 mai a arraché une assemblée constituante, et deux jours plus tard la cour s'est esquivée à Innsbruck. Le ministère vient d'ordonner la dissolution de la Légion académique, et de fermer les portes pour empêcher les ouvriers de la secourir. La Couronne doit prendre l'Université. La Révolution doit la tenir, faire entrer les faubourgs et couvrir la ville de barricades.

# source: The Rotenturmtor is barely barred, but troops are drawn up outside the Stubentor.
may_26-start = La porte de la Tour-Rouge est à peine barrée, mais la troupe est rangée devant la porte des Étuves.

# source: The Kärntnertor is barely barred, but the police are out on the Stephansplatz.
may_26-start-2 = La porte de Carinthie est à peine barrée, mais la police occupe la Stephansplatz.

# source: The first barricade is up by the cathedral, and a reserve is waiting on the Hoher Markt.
may_26-start-3 = La première barricade se dresse près de la cathédrale, et une réserve attend au Hoher Markt.

# source: Save the Legion
may_26-save_the_legion-name = Sauver la Légion

# source: The ministry will withdraw its order once it has begun to give way, if the Aula still stands.
may_26-save_the_legion-text = Une fois qu'il aura commencé à céder, le ministère retirera son ordre, pourvu que l'Aula tienne encore.

# source: Power passes to a committee of citizens, guards and students.
may_26-rule_the_city-text = Le pouvoir passe à un comité de bourgeois, de gardes et d'étudiants.

# source: Rule the city
may_26-rule_the_city-name = Gouverner la ville

# source: Troops cannot stand for ever between the students and the suburbs.
may_26-outlast_the_ministry-text = La troupe ne peut rester éternellement entre les étudiants et les faubourgs.

# source: Outlast the ministry
may_26-outlast_the_ministry-name = Lasser le ministère

# source: Vienna's granite paving might have been cut for the purpose.
may_26-city_of_barricades-text = On dirait les pavés de granit de Vienne taillés tout exprès.

# source: City of barricades
may_26-city_of_barricades-name = La ville des barricades

# source: Close the Aula
may_26-close_the_aula-name = Fermer l'Aula

# source: Without its hall, the Legion is only some young men in hats.
may_26-close_the_aula-text = Sans sa salle, la Légion n'est plus que des jeunes gens à chapeau.

# source: Left to themselves, they will be gone by the holidays.
may_26-pen_in_the_students-text = Livrés à eux-mêmes, ils seront partis aux vacances.

# source: Pen in the students
may_26-pen_in_the_students-name = Isoler les étudiants

# source: Keep the Burghers
may_26-keep_the_burghers-name = Garder les Bourgeois

# source: The Emperor will come back to a city that asks him to.
may_26-keep_the_burghers-text = L'empereur reviendra dans une ville qui le lui demande.

# source: The order is withdrawn and the troops march out. The Legion keeps its arms, and Vienna governs itself.
may_26-on_won = L'ordre est retiré et la troupe s'en va. La Légion garde ses armes, et Vienne se gouverne elle-même.

# source: The Legion hands in its muskets. The Emperor can think of coming home.
may_26-on_won-2 = La Légion rend ses fusils. L'empereur peut songer à rentrer.

# source: Your workers are shut out. Force a gate from outside, or win the upper hand inside it and open it. Armed petitions and hostages wring concessions from the ministry. Do not let the Students lose heart.
may_26-force_a_way_in-text = Vos ouvriers sont bloqués dehors. Forcez une porte de l'extérieur, ou prenez le dessus à l'intérieur et ouvrez-la. Pétitions en armes et otages arrachent des concessions au ministère. Ne laissez pas les Étudiants perdre courage.

# source: A gate that is battered down stays open: shore it up or man its bastion in time. Suspended lectures and arrests wear down the Students' loyalty. You can take back a concession only once.
may_26-mind_the_gates-text = Une porte enfoncée reste ouverte : étayez-la ou garnissez son bastion à temps. Cours suspendus et arrestations usent la loyauté des Étudiants. Vous ne pouvez reprendre une concession qu'une fois.

# source: Placards give the Academic Legion a day to lay down its arms.
may_26-the_order_to_disband-text = Des affiches donnent un jour à la Légion académique pour déposer les armes.

# source: Refuse to disarm
may_26-the_order_to_disband-refuse_to_disarm-name = Refuser de désarmer

# source: Send to the workshops
may_26-the_order_to_disband-send_to_the_workshops-name = Prévenir les ateliers

# source: Send Count Colloredo to persuade them
may_26-the_order_to_disband-send_colloredo-name = Envoyer le comte Colloredo les raisonner

# source: Post more sentries
may_26-the_order_to_disband-post_more_sentries-name = Doubler les sentinelles

# source: The order to disband
may_26-the_order_to_disband-name = L'ordre de dissolution

# source: Women and men are prising up the streets, and the heaps are reaching the first floors.
may_26-the_paving_comes_up-text = Femmes et hommes dépavent les rues, et les tas atteignent les premiers étages.

# source: Build by the Aula
may_26-the_paving_comes_up-build_by_the_aula-name = Bâtir près de l'Aula

# source: Build by the cathedral
may_26-the_paving_comes_up-build_by_the_cathedral-name = Bâtir près de la cathédrale

# source: Hold your fire
may_26-the_paving_comes_up-hold_your_fire-name = Ne pas tirer

# source: Send for the pioneers
may_26-the_paving_comes_up-send_for_the_pioneers-name = Appeler les pionniers

# source: The paving comes up
may_26-the_paving_comes_up-name = On arrache les pavés

# source: Windischgrätz is coming
may_26-windischgraetz_is_coming-name = Windischgrätz arrive

# source: The alarm bells ring in the night for an army that is not there.
may_26-windischgraetz_is_coming-text = Le tocsin sonne dans la nuit pour une armée qui n'est pas là.

# source: Watch until dawn
may_26-windischgraetz_is_coming-watch_until_dawn-name = Veiller jusqu'à l'aube

# source: Demand guarantees
may_26-windischgraetz_is_coming-demand_guarantees-name = Exiger des garanties

# source: Give your word
may_26-windischgraetz_is_coming-give_your_word-name = Donner sa parole

# source: Offer terms
may_26-windischgraetz_is_coming-offer_terms-name = Proposer un accord

## 3_october.fronde

# source: at most one gate is shut
walls_are_open-phrase = une porte au plus est fermée

# source: the Crown holds at most 3
army_is_kept_back-phrase = la Couronne en tient 3 au plus

# source: October: the siege
october-name = Octobre : le siège

# source: On 6 October the city rose to stop troops from leaving for Hungary. The court has fled to Olmütz and the garrison has marched out, but two armies are on their way to join it. The Crown must take the suburbs, force a gate and retake the Inner City. The Revolution must choose when to shut out its own suburbs, and hold the walls in the hope of the Hungarians.
october-text = Le 6 octobre, la ville s'est soulevée pour empêcher des troupes de partir pour la Hongrie. La cour a fui à Olmütz et la garnison est sortie, mais deux armées sont en route pour la rejoindre. La Couronne doit prendre les faubourgs, forcer une porte et reprendre la Ville intérieure. La Révolution doit choisir quand se couper de ses propres faubourgs, et tenir les remparts en espérant les Hongrois.

# source: The army's outposts face the Stubentor, which has been shut against them.
october-start = Les avant-postes de l'armée font face à la porte des Étuves, qu'on a fermée devant eux.

# source: The army's outposts face the Schottentor, which has been shut against them.
october-start-2 = Les avant-postes de l'armée font face à la porte des Écossais, qu'on a fermée devant eux.

# source: The army's outposts are in the Wieden, and the Burgtor has been shut against them.
october-start-3 = Les avant-postes de l'armée sont à Wieden, et l'on a fermé la porte du Château.

# source: Bring in the Hungarians
october-bring_in_the_hungarians-name = Faire venir les Hongrois

# source: Their army will march for a city that calls on it, and still holds the way in from the Danube.
october-bring_in_the_hungarians-text = Leur armée marchera pour une ville qui l'appelle et qui tient encore l'accès du Danube.

# source: An army cannot sit before the capital all winter while Hungary arms.
october-hold_the_walls-text = Une armée ne peut camper tout l'hiver devant la capitale pendant que la Hongrie s'arme.

# source: Hold the walls
october-hold_the_walls-name = Tenir les remparts

# source: Those who live outside the walls should not be left to the army.
october-keep_the_suburbs-text = Ceux qui vivent hors les murs ne doivent pas être abandonnés à l'armée.

# source: Keep the suburbs
october-keep_the_suburbs-name = Garder les faubourgs

# source: The black and yellow flag will fly from St Stephen's again.
october-storm_the_city-text = Le drapeau noir et jaune flottera de nouveau sur Saint-Étienne.

# source: Storm the city
october-storm_the_city-name = Emporter la ville

# source: Cut off from their suburbs, the householders will send to ask for terms.
october-starve_out_the_council-text = Coupés de leurs faubourgs, les propriétaires enverront demander des conditions.

# source: Starve out the council
october-starve_out_the_council-name = Affamer le conseil

# source: Once the army is lodged inside the walls, the rest is a matter of hours.
october-break_in-text = Une fois l'armée dans les murs, le reste est une question d'heures.

# source: Break in
october-break_in-name = Prendre pied

# source: No quarter must be left in arms behind the troops.
october-subdue_the_suburbs-text = Aucun quartier ne doit rester en armes derrière les troupes.

# source: Subdue the suburbs
october-subdue_the_suburbs-name = Soumettre les faubourgs

# source: Vienna surrenders. The courts martial begin to sit, and the year of liberty is over.
october-on_won = Vienne capitule. Les conseils de guerre se réunissent, et l'année de la liberté est finie.

# source: The Hungarians come in by the Leopoldstadt, and Windischgrätz must lift the siege.
october-on_won-2 = Les Hongrois entrent par la Leopoldstadt, et Windischgrätz doit lever le siège.

# source: The walls have held. With winter coming on, the court agrees to talk.
october-on_won-3 = Les remparts ont tenu. L'hiver approche, et la cour accepte de négocier.

# source: Shut the gates that face the army before it crosses the Glacis, and leave open those that face your suburbs. The Hungarians will come if you signal to them and keep the Leopoldstadt.
october-shut_in_time-text = Fermez les portes qui font face à l'armée avant qu'elle traverse le Glacis, et laissez ouvertes celles de vos faubourgs. Les Hongrois viendront si vous leur faites des signaux et gardez la Leopoldstadt.

# source: Batteries break gates quickly, and can bombard over the wall. Or take a fourth suburb, and frighten the Burghers by cutting the mains.
october-bring_up_the_guns-text = Les batteries brisent vite les portes et peuvent bombarder par-dessus le rempart. Ou bien prenez un quatrième faubourg, et effrayez les Bourgeois en coupant les conduites.

# source: You lose when Hungary reaches 75, unless you take the Leopoldstadt or end the siege first.
october-the_hungarians_are_near-text = Vous perdez quand la Hongrie atteint 75, sauf à prendre la Leopoldstadt ou à finir le siège avant.

# source: You lose at once if the Crown takes 2 inner districts, or has 4 suburbs when the Burghers yield.
october-near_the_end-text = Vous perdez dès que la Couronne a 2 quartiers intérieurs, ou 4 faubourgs quand les Bourgeois cèdent.

# source: The death of Latour
october-the_death_of_latour-name = La mort de Latour

# source: A crowd has dragged the Minister of War from his hiding place, killed him, and hanged his body from a lamp.
october-the_death_of_latour-text = Une foule a tiré le ministre de la Guerre de sa cachette, l'a tué et a pendu son corps à un réverbère.

# source: Condemn the murder
october-the_death_of_latour-condemn_the_murder-name = Condamner le meurtre

# source: Empty the arsenal
october-the_death_of_latour-empty_the_arsenal-name = Vider l'arsenal

# source: Mourn him
october-the_death_of_latour-mourn_him-name = Porter son deuil

# source: Swear to avenge him
october-the_death_of_latour-swear_to_avenge_him-name = Jurer de le venger

# source: The Ban arrives
october-the_ban_arrives-name = Le ban de Croatie arrive

# source: Jelačić's campfires can be seen from the cathedral.
october-the_ban_arrives-text = De la cathédrale, on voit les feux de camp de Jelačić.

# source: Keep within the law
october-the_ban_arrives-keep_within_the_law-name = Rester dans la légalité

# source: Write to Kossuth
october-the_ban_arrives-write_to_kossuth-name = Écrire à Kossuth

# source: Watch the border
october-the_ban_arrives-watch_the_border-name = Surveiller la frontière

# source: Close the ring
october-the_ban_arrives-close_the_ring-name = Refermer le cercle

# source: Windischgrätz has surrounded Vienna, and gives it two days to submit.
october-the_ultimatum-text = Windischgrätz a encerclé Vienne et lui donne deux jours pour se soumettre.

# source: Declare it unlawful
october-the_ultimatum-declare_it_unlawful-name = Le déclarer illégal

# source: Strengthen the gates
october-the_ultimatum-strengthen_the_gates-name = Renforcer les portes

# source: Let the time run
october-the_ultimatum-let_the_time_run-name = Laisser courir le délai

# source: Demand the leaders
october-the_ultimatum-demand_the_leaders-name = Réclamer les meneurs

# source: The ultimatum
october-the_ultimatum-name = L'ultimatum

# source: Guns at Schwechat
october-guns_at_schwechat-name = Le canon à Schwechat

# source: The Hungarian army has crossed the border at last, and the smoke of a battle rises in the east.
october-guns_at_schwechat-text = L'armée hongroise a enfin passé la frontière, et la fumée d'une bataille monte à l'est.

# source: Treat for terms
october-guns_at_schwechat-treat_for_terms-name = Négocier

# source: Take up arms again
october-guns_at_schwechat-take_up_arms_again-name = Reprendre les armes

# source: Face about
october-guns_at_schwechat-face_about-name = Faire volte-face

# source: Turn the guns on the Burgtor
october-guns_at_schwechat-turn_the_guns_on_the_burgtor-name = Tourner les canons contre la porte du Château

## 4_august_23.fronde

# source: 23 August: the Prater
august_23-name = 23 août : le Prater

# source: The Emperor is back, and the ministry feels strong enough to take five kreuzer a day from the women and children on the public works. The earthworkers are marching out of the Prater behind a mock funeral. The army stays in its barracks: it is the citizens' own guard that bars the way. The Revolution must win back the wage, or bring the march through the Rotenturmtor. The Crown must hold the Leopoldstadt, or frighten the Burghers into breaking with the workers.
august_23-text = L'empereur est de retour, et le ministère se sent assez fort pour retirer cinq kreuzers par jour aux femmes et aux enfants des chantiers publics. Terrassières et terrassiers sortent du Prater derrière un enterrement pour rire. L'armée reste dans ses casernes : c'est la garde des citoyens qui barre la route. La Révolution doit regagner le salaire, ou faire passer le cortège par la porte de la Tour-Rouge. La Couronne doit tenir la Leopoldstadt, ou effrayer les Bourgeois jusqu'à ce qu'ils rompent avec les ouvriers.

# source: The weavers of the Wieden have downed tools too, and the guard is out on the Stephansplatz.
august_23-start = Les tisserands de Wieden ont cessé le travail à leur tour, et la garde occupe la Stephansplatz.

# source: Nobody has thought to shut the Rotenturmtor, but constables are waiting behind it.
august_23-start-2 = Personne n'a songé à fermer la porte de la Tour-Rouge, mais des agents attendent derrière.

# source: A gang of diggers has crossed into the Landstrasse, and the householders are alarmed.
august_23-start-3 = Une équipe de terrassiers est passée dans la Landstrasse, et les propriétaires s'alarment.

# source: Five kreuzer are the difference between eating and not.
august_23-restore_the_wage-text = À cinq kreuzers près, on mange ou l'on ne mange pas.

# source: Restore the wage
august_23-restore_the_wage-name = Rétablir le salaire

# source: The ministry cannot overlook those who stand inside its walls.
august_23-march_into_the_city-text = Le ministère ne peut ignorer ceux qui sont dans ses murs.

# source: March into the city
august_23-march_into_the_city-name = Entrer dans la ville

# source: In March they were all on the same side.
august_23-keep_the_citizens-text = En mars, ils étaient tous du même côté.

# source: Keep the citizens
august_23-keep_the_citizens-name = Garder les citoyens

# source: Bar the Praterstern
august_23-bar_the_praterstern-name = Barrer le Praterstern

# source: A march that cannot get through the Leopoldstadt will break up by evening.
august_23-bar_the_praterstern-text = Un cortège qui ne peut traverser la Leopoldstadt se dispersera avant le soir.

# source: Break up the Committee
august_23-break_up_the_committee-name = Dissoudre le Comité

# source: The Committee of Security cannot outlive a quarrel between its citizens and its workers.
august_23-break_up_the_committee-text = Le Comité de sûreté ne survivra pas à une querelle entre ses bourgeois et ses ouvriers.

# source: Tomorrow they will have to come back to work, at the new rate.
august_23-keep_the_cut-text = Demain, il faudra bien revenir travailler, au nouveau tarif.

# source: Keep the cut
august_23-keep_the_cut-name = Faire passer la baisse

# source: There are children in the crowd. On the real day twenty-two people died, most of them workers.
august_23-spill_no_blood-text = Il y a des enfants dans la foule. La vraie journée fit vingt-deux morts, ouvriers pour la plupart.

# source: Spill no blood
august_23-spill_no_blood-name = Ne pas verser le sang

# source: The march breaks up, and the cut stands. The workers will remember who barred their way.
august_23-on_won = Le cortège se disperse, et la baisse est maintenue. Les ouvriers n'oublieront pas qui leur a barré la route.

# source: The five kreuzer are given back, and the women go home to the Prater singing.
august_23-on_won-2 = Les cinq kreuzers sont rendus, et les femmes rentrent au Prater en chantant.

# source: The march is inside the walls, and the ministry has to receive it.
august_23-on_won-3 = Le cortège est dans les murs, et le ministère doit le recevoir.

# source: You lose at 60 Heat if the Burghers break with you. The effigy raises the wage once in each district where you are the stronger: spread out.
august_23-keep_the_funeral_moving-text = Vous perdez à 60 de Chaleur si les Bourgeois rompent avec vous. L'effigie relève le salaire une fois dans chaque quartier où vous avez le dessus : déployez-vous.

# source: You lose at a wage of 20: the effigy cannot pass where you are as strong as the crowd. Informers raise the Heat, and suburban riots drive the Burghers toward you.
august_23-bar_the_way-text = Vous perdez si le salaire atteint 20 : l'effigie ne passe pas là où votre Force égale celle de la foule. Les mouchards font monter la Chaleur, et les émeutes des faubourgs poussent les Bourgeois vers vous.

# source: Two days ago the women marched through the Inner City, and were told that the cut would stand.
august_23-the_five_kreuzer-text = Il y a deux jours, les femmes ont défilé dans la Ville intérieure, et on leur a répondu que la baisse serait maintenue.

# source: Go unarmed
august_23-the_five_kreuzer-go_unarmed-name = Marcher sans armes

# source: Bring the shovels
august_23-the_five_kreuzer-bring_the_shovels-name = Prendre les pelles

# source: Plead the treasury
august_23-the_five_kreuzer-plead_the_treasury-name = Invoquer le Trésor

# source: Beat to arms
august_23-the_five_kreuzer-beat_to_arms-name = Battre le rappel

# source: The five kreuzer
august_23-the_five_kreuzer-name = Les cinq kreuzers

# source: At the Praterstern
august_23-at_the_praterstern-name = Au Praterstern

# source: The guards are drawn up where the avenues meet. Whoever is being pushed back there sends for help.
august_23-at_the_praterstern-text = Les gardes sont rangés au carrefour des avenues. Le camp qui y recule envoie chercher du renfort.

# source: Go forward to talk
august_23-at_the_praterstern-go_forward_to_talk-name = Aller parlementer

# source: Press on
august_23-at_the_praterstern-press_on-name = Avancer quand même

# source: Ground arms
august_23-at_the_praterstern-ground_arms-name = Reposer les armes

# source: Draw sabres
august_23-at_the_praterstern-draw_sabres-name = Tirer le sabre

# source: The Aula stands aside
august_23-the_aula_stands_aside-name = L'Aula reste à l'écart

# source: Neither the students nor the Committee of Security will choose between the guards and the workers.
august_23-the_aula_stands_aside-text = Ni les étudiants ni le Comité de sûreté ne veulent choisir entre les gardes et les ouvriers.

# source: Collect for the hurt
august_23-the_aula_stands_aside-collect_for_the_hurt-name = Quêter pour les blessés

# source: Shame the students
august_23-the_aula_stands_aside-shame_the_students-name = Faire honte aux étudiants

# source: Thank the guard
august_23-the_aula_stands_aside-thank_the_guard-name = Remercier la garde

# source: Blame the Committee
august_23-the_aula_stands_aside-blame_the_committee-name = Accuser le Comité

## map.fronde

# source: district[s] of the Inner City
inner-phrase = quartier[s] de la Ville intérieure

# source: stretch[es] of the Glacis
glacis-phrase = secteur[s] du Glacis

# source: suburb[s]
suburb-phrase = faubourg[s]

# source: the Hofburg
hofburg-name = la Hofburg
    .dans = à la Hofburg

# source: The Emperor's palace backs on to the wall.
hofburg-text = Le palais de l'empereur s'adosse au rempart.

# source: the Herrengasse
herrengasse-name = la Herrengasse

# source: A narrow street of noble houses runs from the palace to the Freyung.
herrengasse-text = Une rue étroite, bordée d'hôtels nobles, va du palais à la Freyung.

# source: Am Hof
am_hof-name = la place Am Hof
    .dans = sur la place Am Hof

# source: It is the largest square inside the walls.
am_hof-text = C'est la plus grande place à l'intérieur des murs.

# source: the Stephansplatz
stephansplatz-name = la Stephansplatz
    .dans = sur la Stephansplatz

# source: The Graben and the Kärntner Strasse meet under the cathedral.
stephansplatz-text = Le Graben et la rue de Carinthie se rejoignent au pied de la cathédrale.

# source: the Hoher Markt
hoher_markt-name = le Hoher Markt
    .dans = au Hoher Markt

# source: The oldest lanes in the city slope down to the canal.
hoher_markt-text = Les plus vieilles ruelles de la ville descendent vers le canal.

# source: the University
university-name = l'Université
    .dans = à l'Université

# source: Many of its students are as poor as any weaver.
university-text = Bien des étudiants y sont aussi pauvres que des tisserands.

# source: the Josefstadt Glacis
josefstadt_glacis-name = le Glacis de la Josefstadt
    .dans = sur le Glacis de la Josefstadt

# source: The garrison's parade ground offers no cover at all.
josefstadt_glacis-text = Le champ de manœuvre de la garnison n'offre aucun abri.

# source: the southern Glacis
southern_glacis-name = le Glacis sud
    .dans = sur le Glacis sud

# source: Bare grass and avenues stretch from the imperial stables to the river Wien.
southern_glacis-text = Herbe rase et allées s'étendent des écuries impériales à la rivière Vienne.

# source: the Wasserglacis
wasserglacis-name = le Wasserglacis
    .dans = sur le Wasserglacis

# source: In quieter years people come here to drink mineral water and be seen.
wasserglacis-text = Les années calmes, on vient y boire de l'eau minérale et s'y montrer.

# source: the Alservorstadt
alservorstadt-name = l'Alservorstadt

# source: the Josefstadt
josefstadt-name = la Josefstadt

# source: Mariahilf
mariahilf-name = Mariahilf
    .dans = à Mariahilf

# source: Gumpendorf
gumpendorf-name = Gumpendorf
    .dans = à Gumpendorf

# source: the Wieden
wieden-name = Wieden
    .dans = à Wieden

# source: the Landstrasse
landstrasse-name = la Landstrasse

# source: the Leopoldstadt
leopoldstadt-name = la Leopoldstadt

# source: the Prater
prater-name = le Prater
    .dans = au Prater

# source: the imperial apartments
imperial_apartments-name = les appartements impériaux

# source: Ferdinand reigns here, while his relations govern.
imperial_apartments-text = Ferdinand y règne, pendant que sa famille gouverne.

# source: the Landhaus
landhaus-name = le Landhaus

# source: The Estates of Lower Austria meet around its courtyard.
landhaus-text = Les États de Basse-Autriche siègent autour de sa cour.

# source: the Civic Armoury
civic_armoury-name = l'Arsenal bourgeois

# source: It keeps the citizens' muskets, and their trophies from the Turkish wars.
civic_armoury-text = Il garde les fusils des bourgeois, et leurs trophées des guerres turques.

# source: the War Ministry
war_ministry-name = le ministère de la Guerre

# source: Every regiment in the empire takes its orders from this house.
war_ministry-text = Tous les régiments de l'empire prennent leurs ordres dans cette maison.

# source: St Stephen's
st_stephens-name = la cathédrale Saint-Étienne

# source: The whole city looks to see which flag hangs from the tower.
st_stephens-text = Toute la ville regarde quel drapeau pend à la tour.

# source: the Aula
aula-name = l'Aula

# source: The University's great hall has become a parliament that never goes home.
aula-text = La grande salle de l'Université est devenue un parlement qui ne lève jamais la séance.

# source: the police gaol
police_house-name = la prison de la police

# source: A former convent holds those whom the police bring in.
police_house-text = Un ancien couvent reçoit ceux que la police ramène.

# source: the Criminal Court
criminal_court-name = le Tribunal criminel

# source: The new court house and its cells face the city across the Glacis.
criminal_court-text = Le nouveau tribunal et ses cellules font face à la ville, de l'autre côté du Glacis.

# source: the Mariahilf toll gate
mariahilf_line-name = la barrière de Mariahilf

# source: Food is taxed here on its way into Vienna.
mariahilf_line-text = On y taxe les vivres qui entrent dans Vienne.

# source: the Belvedere
belvedere-name = le Belvédère

# source: An army can camp in its walled gardens and look down on the city.
belvedere-text = Une armée peut camper dans ses jardins clos et dominer la ville.

# source: the Nordbahnhof
nordbahnhof-name = la gare du Nord

# source: Trains leave here for Moravia, and for the Hungarian border.
nordbahnhof-text = Les trains en partent pour la Moravie et pour la frontière hongroise.

## news.fronde

# source: A run on the bank
run_on_the_bank-name = Ruée sur la banque

# source: Everyone wants silver for his banknotes.
run_on_the_bank-text = Chacun veut changer ses billets contre des pièces d'argent.

# source: Calm the savers
run_on_the_bank-calm_the_savers-name = Rassurer les épargnants

# source: Draw out the funds
run_on_the_bank-draw_out_the_funds-name = Retirer les fonds

# source: Letters from Italy
from_italy-name = Lettres d'Italie

# source: Radetzky needs every man that can be spared.
from_italy-text = Radetzky a besoin de tous les hommes disponibles.

# source: Wish the Italians well
from_italy-wish_the_italians_well-name = Faire des vœux pour les Italiens

# source: Say nothing of it
from_italy-say_nothing_of_it-name = N'en rien dire

# source: Keep the men here
from_italy-keep_the_men_here-name = Garder les hommes ici

# source: Send money instead
from_italy-send_money_instead-name = Envoyer plutôt de l'argent

# source: Carts at the gates
market_carts-name = Des charrettes aux portes

# source: The milk and the vegetables are spoiling outside the walls.
market_carts-text = Le lait et les légumes se gâtent devant les remparts.

# source: Let them wait
market_carts-let_them_wait-name = Les laisser attendre

# source: Let them through
market_carts-let_them_through-name = Les laisser passer

# source: A mill shuts its doors
factory_closes-name = Une fabrique ferme

# source: More hands are turned off in Gumpendorf.
factory_closes-text = On débauche encore à Gumpendorf.

# source: Blame the government
factory_closes-blame_the_government-name = Accuser le gouvernement

# source: Take them on
factory_closes-take_them_on-name = Les enrôler

# source: Leave it to the parish
factory_closes-leave_it_to_the_parish-name = S'en remettre à la paroisse

# source: Hand out bread
factory_closes-hand_out_bread-name = Distribuer du pain

# source: The tenants cannot pay, and the landlords will not wait.
rent_day-text = Les locataires ne peuvent pas payer, et les propriétaires ne veulent pas attendre.

# source: Side with the tenants
rent_day-side_with_the_tenants-name = Soutenir les locataires

# source: Side with the landlords
rent_day-side_with_the_landlords-name = Soutenir les propriétaires

# source: Rent day
rent_day-name = Le jour du terme

# source: A rumour of troops
rumour_of_troops-name = Bruits de troupes

# source: Someone has seen regiments on the road from Bohemia.
rumour_of_troops-text = Quelqu'un a vu des régiments sur la route de Bohême.

# source: Keep calm
rumour_of_troops-keep_calm-name = Garder son calme

# source: Beat the drums
rumour_of_troops-beat_the_drums-name = Battre le rappel

# source: Deny it
rumour_of_troops-deny_it-name = Démentir

# source: Let them believe it
rumour_of_troops-let_them_believe_it-name = Laisser croire

## both.fronde

# source: Forcing a gate
battering-name = Forcer une porte

# source: An attempt on a gate breaks a bar for every { $strength_per_blow } points of its side's Strength outside it. Navvies and batteries break more.
battering-text = Une attaque contre une porte brise une barre par tranche de { $strength_per_blow } points de Force de son camp devant elle. Les terrassiers et les batteries en brisent davantage.

# source: the number of bars that { $s } can break at { $g }
blows_against-phrase = le nombre de barres que { $s } peut briser à { $g }

# source: { $s } breaks { $amount } more bar[s] at { $g }
blows_against-more = { $s } brise { $amount } barre[s] de plus à { $g }

# source: { $s } breaks { $amount } bar[s] fewer at { $g }
blows_against-less = { $s } brise { $amount } barre[s] de moins à { $g }

# source: { $s } has the upper hand inside { $g }
commands-phrase = { $s } a le dessus derrière { $g }

# source: { $s } does not have the upper hand inside { $g }
commands-not = { $s } n'a pas le dessus derrière { $g }

# source: The upper hand
commanding_a_gate-name = Avoir le dessus

# source: A side has the upper hand inside a gate if it has more Strength there than its enemy, or as much and holds the district.
commanding_a_gate-text = Un camp a le dessus derrière une porte s'il y a plus de Force que son adversaire, ou autant et qu'il tient le quartier.

# source: the units of { $s } in { $d } that can march
marchers-phrase = les unités de { $s } en état de marcher dans { $d }

# source: { $s } has several armed or crowd units in { $d }
can_form_a_column-phrase = { $s } a plusieurs unités armées ou de la foule dans { $d }

# source: the faction at the head of the column
head_of_column-phrase = la faction en tête de la colonne

# source: move every armed or crowd unit of { $s } in { $d } to { $to }
march-phrase = déplacez vers { $to } toutes les unités armées ou de la foule que { $s } a dans { $d }

# source: They link arms, and take up the whole width of the street.
march_in_column-text = Bras dessus, bras dessous, ils tiennent toute la largeur de la rue.

# source: March in column
march_in_column-name = Marcher en colonne

# source: move the most influential unit that { $s } has outside { $g }, batteries aside, to the district inside it
slip_in-phrase = faites entrer la plus influente des unités que { $s } a devant { $g }, batteries exceptées

# source: There is a small door beside the great one.
bribe_the_gatekeeper-text = Il y a une petite porte à côté de la grande.

# source: Bribe the gatekeeper
bribe_the_gatekeeper-name = Acheter le portier

# source: A telescope in the spire of St Stephen's warns every suburb of what is coming.
watch_from_the_tower-text = Une lunette, dans la flèche de Saint-Étienne, avertit chaque faubourg de ce qui approche.

# source: Watch from the tower
watch_from_the_tower-name = Guetter de la tour

# source: Oak and iron give way in the end.
force_a_gate-text = Le chêne et le fer finissent par céder.

# source: Force a gate
force_a_gate-name = Forcer une porte

# source: move { $u } out through { $g }, without being shaken
sally-phrase = faites sortir { $u } par { $g }, sans subir le choc de l'arrivée

# source: The gate opens just long enough.
make_a_sortie-text = La porte s'ouvre juste le temps qu'il faut.

# source: Make a sortie
make_a_sortie-name = Faire une sortie

# source: shut { $g } with { $gate_bars } bars, which keeps out units and the pull of its suburbs
put_up_the_bars-phrase = fermez { $g } avec { $gate_bars } barres : ni les unités ni le poids de ses faubourgs ne passent plus

# source: The bars go up at { $g }.
put_up_the_bars = On barre { $g }.

# source: The walls have kept nobody out since the Turks, but the hinges still turn.
shut_a_gate-text = Les remparts n'ont arrêté personne depuis les Turcs, mais les gonds tournent encore.

# source: Shut a gate
shut_a_gate-name = Fermer une porte

# source: open { $g }, which lets in units and the pull of its suburbs
take_down_the_bars-phrase = ouvrez { $g } : les unités et le poids de ses faubourgs passent de nouveau

# source: The bars come down at { $g }.
take_down_the_bars = On ôte les barres de { $g }.

# source: Friends are waiting on the other side.
open_a_gate-text = Des amis attendent de l'autre côté.

# source: Open a gate
open_a_gate-name = Ouvrir une porte

# source: Beams, sandbags and paving stones are heaped in the archway.
shore_up_a_gate-text = Poutres, sacs de sable et pavés s'entassent sous la voûte.

# source: Shore up a gate
shore_up_a_gate-name = Étayer une porte

# source: The promenade on the ramparts is a fortification again.
man_the_bastion-text = La promenade des remparts redevient une fortification.

# source: Man the bastion
man_the_bastion-name = Garnir le bastion

## law.fronde

# source: Muster on the Glacis
muster_on_the_glacis-name = Se rassembler sur le Glacis

# source: The barracks are emptied, and the scattered detachments called in to the parade ground.
muster_on_the_glacis-text = On vide les casernes, et les détachements épars sont rappelés au champ de manœuvre.

# source: Anyone in a workman's cap is walked to the gate.
turn_out_the_strangers-text = Quiconque porte une casquette d'ouvrier est reconduit à la porte.

# source: Turn out the strangers
turn_out_the_strangers-name = Expulser les intrus

# source: drive every unit of the crowd in { $place } into the bordering suburb with the most unrest, which gains { $swept_unrest } more
sweep-phrase = repoussez toutes les unités de la foule présentes dans { $place } vers le faubourg voisin le plus agité, où l'agitation monte de { $swept_unrest }

# source: Ride down the Glacis
ride_down_the_glacis-name = Balayer le Glacis

# source: Nobody on foot waits for the cuirassiers.
ride_down_the_glacis-text = Aucun piéton n'attend les cuirassiers.

# source: The seals are lifted, and put back before the post goes out.
open_the_letters-text = On lève les cachets, et on les remet avant le départ de la poste.

# source: Open the letters
open_the_letters-name = Ouvrir les lettres

# source: { $s } has more Strength than its enemy in { $d }
outnumbers-phrase = { $s } a plus de Force que son adversaire dans { $d }

# source: With the gate shut behind them, they have nowhere to run.
spring_the_trap-text = La porte fermée derrière eux, ils n'ont nulle part où fuir.

# source: Spring the trap
spring_the_trap-name = Refermer le piège

# source: In a street so full, no shot can miss.
fire_a_volley-text = Dans une rue si pleine, aucune balle ne se perd.

# source: Fire a volley
fire_a_volley-name = Tirer une salve

# source: execute { $prisoner } in prison
execute-phrase = exécutez { $prisoner } en prison

# source: The sentence is read in the evening and carried out at dawn.
hold_a_court_martial-text = La sentence est lue le soir et exécutée à l'aube.

# source: Hold a court martial
hold_a_court_martial-name = Réunir un conseil de guerre

# source: Shells and rockets fall on the defenders and their neighbours alike.
bombard-text = Obus et fusées tombent sur les défenseurs comme sur leurs voisins.

# source: Bombard
bombard-name = Bombarder

# source: His Majesty has been graciously pleased to grant what he could not refuse.
make_a_concession-text = Sa Majesté a daigné accorder ce qu'elle ne pouvait refuser.

# source: Make a concession
make_a_concession-name = Faire une concession

# source: It was granted under duress, and so was never granted at all.
take_back_a_concession-text = Accordée sous la contrainte, elle n'a donc jamais été accordée.

# source: Take back a concession
take_back_a_concession-name = Reprendre une concession

# source: There is always a river bank that could be moved.
open_relief_works-text = Il y a toujours une berge à déplacer.

# source: Open relief works
open_relief_works-name = Ouvrir un chantier de secours

# source: The term is declared to be over.
suspend_the_lectures-text = Le semestre est déclaré clos.

# source: Suspend the lectures
suspend_the_lectures-name = Suspendre les cours

# source: The bands play where the whole city can count the bayonets.
parade_the_garrison-text = La musique joue là où toute la ville peut compter les baïonnettes.

# source: Parade the garrison
parade_the_garrison-name = Faire défiler la garnison

# source: The dynasty can spare any servant.
dismiss_a_minister-text = La dynastie peut se passer de n'importe quel serviteur.

# source: Dismiss a minister
dismiss_a_minister-name = Renvoyer un ministre

# source: The city's water and gas both come from outside the walls.
cut_the_mains-text = L'eau et le gaz de la ville viennent de l'extérieur des murs.

# source: Cut the mains
cut_the_mains-name = Couper les conduites

# source: Every house must put its weapons out on the pavement.
disarm_the_suburb-text = Chaque maison doit déposer ses armes sur le trottoir.

# source: Disarm the suburb
disarm_the_suburb-name = Désarmer le faubourg

# source: The ministry lets it be known that the treasury is empty.
hold_to_the_cut-text = Le ministère fait savoir que les caisses sont vides.

# source: Hold to the cut
hold_to_the_cut-name = Maintenir la baisse

## revolution.fronde

# source: { $u } is in the Inner City
is_in_town-phrase = { $u } est dans la Ville intérieure

# source: in the Inner City
is_in_town-with = dans la Ville intérieure

# source: hide { $u } at the University, where a Student joins him
shelter-phrase = cachez { $u } à l'Université, où s'ajoute un Étudiant

# source: Shelter in the Aula
shelter_in_the_aula-name = Se réfugier dans l'Aula

# source: The police keep out of the University's great hall.
shelter_in_the_aula-text = La police n'entre pas dans la grande salle de l'Université.

# source: there is a unit of the crowd in a suburb of { $g }
has_a_crowd_behind-phrase = il y a une unité de la foule dans un faubourg de { $g }

# source: move every unit of the crowd in the suburbs of { $g } to the district inside it
pour_through-phrase = déplacez toutes les unités de la foule des faubourgs de { $g } vers le quartier situé derrière elle

# source: Word reaches the workshops that the students are in danger.
rush_the_gate-text = Les ateliers apprennent que les étudiants sont en danger.

# source: Rush the gate
rush_the_gate-name = Se ruer sur la porte

# source: Hunt the informers
hunt_the_naderer-name = Chasser les mouchards

# source: Everyone has long known who they are.
hunt_the_naderer-text = Tout le monde les connaît depuis longtemps.

# source: His Excellency will stay with us until the promises are kept.
take_a_hostage-text = Son Excellence restera parmi nous jusqu'à ce que les promesses soient tenues.

# source: Take a hostage
take_a_hostage-name = Prendre un otage

# source: The houses are tall and the street is narrow.
fire_from_the_windows-text = Les maisons sont hautes et la rue est étroite.

# source: { $target } [finds|find] cover.
fire_from_the_windows-do = { $target } se [met|mettent] à couvert.

# source: Fire from the windows
fire_from_the_windows-name = Tirer des fenêtres

# source: The crowd spares the masters who have treated it well.
break_the_machines-text = La foule épargne les patrons qui l'ont bien traitée.

# source: Break the machines
break_the_machines-name = Briser les machines

# source: The lamp posts are torn up, and the broken pipes burn in a ring around the walls.
light_the_gas-text = On arrache les réverbères, et les conduites rompues brûlent en cercle autour des remparts.

# source: Light the gas
light_the_gas-name = Enflammer le gaz

# source: Make cats' music
make_cats_music-name = Faire un charivari

# source: Pots, whistles and rattles are played all night under a great man's window.
make_cats_music-text = Casseroles, sifflets et crécelles jouent toute la nuit sous les fenêtres d'un grand personnage.

# source: each of its neighbours inside the wall gains { $anger } unrest and { $support } influence for you
carry_to_the_next_streets-phrase = chacun de ses voisins dans les murs gagne { $anger } d'agitation et { $support } d'influence pour vous

# source: Read out Kossuth's speech
read_out_kossuth-name = Lire le discours de Kossuth

# source: Hungary's call for a constitution is heard in German.
read_out_kossuth-text = L'appel hongrois à une constitution est lu en allemand.

# source: The petitioners have brought their muskets, and will wait for an answer.
petition_in_arms-text = Les pétitionnaires ont apporté leurs fusils, et attendront la réponse.

# source: Petition in arms
petition_in_arms-name = Pétitionner en armes

# source: The queue for muskets goes twice round the square.
open_the_armoury-text = La file d'attente des fusils fait deux fois le tour de la place.

# source: Open the armoury
open_the_armoury-name = Ouvrir l'arsenal

# source: Someone brings wine, and asks him whom he thinks he is defending.
fraternise-text = On lui apporte du vin, et on lui demande qui il croit défendre.

# source: Fraternise
fraternise-name = Fraterniser

# source: Thousands are digging on the public works, and they come with their shovels.
call_out_the_earthworkers-text = Ils sont des milliers sur les chantiers publics, et viennent avec leurs pelles.

# source: Call out the earthworkers
call_out_the_earthworkers-name = Appeler les terrassiers

# source: Priests, a pastor and a rabbi walk behind the same coffins.
bury_the_dead-text = Des prêtres, un pasteur et un rabbin suivent les mêmes cercueils.

# source: Bury the dead
bury_the_dead-name = Enterrer les morts

# source: there is a unit of the crowd in the Prater or the Leopoldstadt
is_crowd_by_the_railway-phrase = il y a une unité de la foule au Prater ou dans la Leopoldstadt

# source: No troop train will leave for Hungary today, or bring anyone from Bohemia.
tear_up_the_rails-text = Aucun train de troupes ne partira aujourd'hui pour la Hongrie, ni n'arrivera de Bohême.

# source: Tear up the rails
tear_up_the_rails-name = Arracher les rails

# source: Signal to the Hungarians
signal_to_the_hungarians-name = Lancer des signaux aux Hongrois

# source: Rockets go up from the cathedral, and everyone looks east.
signal_to_the_hungarians-text = Des fusées montent de la cathédrale, et tous regardent vers l'est.

# source: the effigy has been carried through { $d }
has_seen_the_effigy-phrase = l'effigie est passée par { $d }

# source: the effigy has not been carried through { $d }
has_seen_the_effigy-not = l'effigie n'est pas passée par { $d }

# source: A minister of clay and straw is borne to his grave, choked on the coins that he took from the wage.
carry_the_effigy-text = On porte en terre un ministre d'argile et de paille, étouffé par les pièces qu'il a prises sur le salaire.

# source: Carry the effigy
carry_the_effigy-name = Promener l'effigie

## statuses.fronde

# source: Cats' music
hooted-name = Charivari

# source: Nobody in authority can make himself heard.
hooted-text = Aucune autorité ne parvient à se faire entendre.

# source: The ground before the gate is swept from above.
guns_on_the_bastion-text = Le terrain devant la porte est battu d'en haut.

# source: Guns on the bastion
guns_on_the_bastion-name = Canons sur le bastion

# source: Torn-up rails
rails_up-name = Rails arrachés

# source: Reinforcements have to come on foot.
rails_up-text = Les renforts doivent venir à pied.

# source: Suspended lectures
lectures_suspended-name = Cours suspendus

# source: The students are told to go home to their parents.
lectures_suspended-text = Les étudiants sont priés de rentrer chez leurs parents.

# source: Men who are paid by the day to shift earth stay away from the gates.
relief_works-text = Des hommes payés à la journée pour remuer la terre se tiennent loin des portes.

# source: Relief works
relief_works-name = Chantier de secours

# source: Cut mains
mains_cut-name = Conduites coupées

# source: The fountains run dry and the lamps go out.
mains_cut-text = Les fontaines tarissent et les réverbères s'éteignent.

# source: Absent court
court_away-name = Cour absente

# source: The shopkeepers wonder who will buy from them now.
court_away-text = Les boutiquiers se demandent à qui ils vendront désormais.

## strategies.fronde

# source: Build guardhouses
build_guardhouses-name = Bâtir des corps de garde

# source: Mob the Herrengasse
mob_the_herrengasse-name = Se masser dans la Herrengasse

# source: Rush in and sit tight
rush_in_and_sit_tight-name = Entrer en force et ne plus bouger

# source: Force the canal gate and petition
force_the_canal_gate_and_petition-name = Forcer la porte du canal et pétitionner

# source: Signal and wait
signal_and_wait-name = Faire des signaux et attendre

# source: Sack the post and force the gate
sack_the_post_and_force_the_gate-name = Saccager le poste et forcer la porte

# source: Listen and pardon
listen_and_pardon-name = Écouter et gracier

# source: Concede and charge
concede_and_charge-name = Céder et charger

# source: Shut and man every gate
shut_and_man_every_gate-name = Fermer et garnir toutes les portes

# source: Petition and rush
petition_and_rush-name = Pétitionner et forcer la porte

## law.fronde

# source: [battery|batteries]
artillery-phrase = batterie[s]
    .gender = f

# source: He may not speak the language of the people in front of him.
fusilier-text = Il ne parle pas toujours la langue de ceux qui lui font face.

# source: Fusilier
fusilier-name = Fusilier

# source: He has been quartered in Vienna long enough to have friends there.
grenadier-text = Il tient garnison à Vienne depuis assez longtemps pour y avoir des amis.

# source: Grenadier
grenadier-name = Grenadier

# source: Heavy cavalry is made for open ground.
cuirassier-text = La cavalerie lourde est faite pour le terrain découvert.

# source: Cuirassier
cuirassier-name = Cuirassier

# source: The gunners stand by with their matches lit.
battery-text = Les canonniers attendent, mèche allumée.

# source: Battery
battery-name = Batterie
    .gender = f

# source: He takes apart whatever the city has put together.
pioneer-text = Il démonte tout ce que la ville a monté.

# source: Pioneer
pioneer-name = Pionnier

# source: The Ban's red-cloaked scouts come from the Military Frontier.
seressaner-text = Les éclaireurs du ban, en manteau rouge, viennent des Confins militaires.

# source: Seressaner
seressaner-name = Sérézan

# source: He is more used to drunkards than to demonstrations.
police_guard-text = Il a plus l'habitude des ivrognes que des manifestations.

# source: Police guard
police_guard-name = Garde de police

# source: Informer
naderer-name = Mouchard

# source: Vienna has its own word, Naderer, for the man who listens at the next table.
naderer-text = Vienne a son mot à elle, Naderer, pour l'homme qui écoute à la table voisine.

# source: Civic Guard
civic_guard-name = Garde bourgeois
    .plural = Gardes bourgeois

# source: A householder in uniform wants above all to keep his shop safe.
civic_guard-text = Un propriétaire en uniforme veut surtout protéger sa boutique.

# source: the Wiener Zeitung
wiener_zeitung-name = la Wiener Zeitung
    .gender = f

# source: The government speaks through its official columns.
wiener_zeitung-text = Le gouvernement parle dans ses colonnes officielles.

# source: Prince Metternich
metternich-name = le prince de Metternich

# source: He has directed Austria's policy since 1809, and is blamed for all of it.
metternich-text = Il dirige la politique de l'Autriche depuis 1809, et on la lui reproche tout entière.

# source: Archduke Albrecht
albrecht-name = l'archiduc Albert

# source: The Emperor's cousin commands the troops in Vienna.
albrecht-text = Le cousin de l'empereur commande les troupes de Vienne.

# source: Baron Pillersdorf
pillersdorf-name = le baron de Pillersdorf

# source: A mild reformer heads a ministry that nobody obeys.
pillersdorf-text = Un réformateur modéré dirige un ministère auquel personne n'obéit.

# source: Count Auersperg
auersperg-name = le comte Auersperg

# source: The commander of the garrison likes to keep it together.
auersperg-text = Le commandant de la garnison aime la garder groupée.

# source: Josip Jelačić
jelacic-name = Josip Jelačić

# source: The Ban of Croatia has turned his army from Pest toward Vienna.
jelacic-text = Le ban de Croatie a détourné son armée de Pest vers Vienne.

# source: Prince Windischgrätz
windischgraetz-name = le prince Windischgrätz

# source: He shelled Prague into obedience in June.
windischgraetz-text = En juin, il a soumis Prague à coups de canon.

# source: Ernst von Schwarzer
schwarzer-name = Ernst von Schwarzer

# source: The Minister of Public Works has cut the wage, and will not go back on it.
schwarzer-text = Le ministre des Travaux publics a baissé le salaire, et n'en démordra pas.

## revolution.fronde

# source: He has read the forbidden books, and knows them by heart.
student-text = Il a lu les livres interdits, et les sait par cœur.

# source: Student
student-name = Étudiant

# source: The Academic Legion wears a plumed hat and carries the city's muskets.
legionary-text = La Légion académique porte le chapeau à plume et les fusils de la ville.

# source: Legionary
legionary-name = Légionnaire

# source: The silk looms have stood idle since the winter.
weaver-text = Les métiers à soie chôment depuis l'hiver.

# source: Weaver
weaver-name = Tisserand

# source: He brings his own pick and crowbar.
navvy-text = Il apporte sa pioche et sa barre de fer.

# source: Navvy
navvy-name = Terrassier

# source: Nobody asks a cobbler's boy where he is going.
apprentice-text = Personne ne demande où il va à un petit cordonnier.

# source: Apprentice
apprentice-name = Apprenti

# source: Mobile Guard
mobile_guard-name = Garde mobile

# source: A workman is given a musket and a daily wage to defend the city.
mobile_guard-text = Un ouvrier reçoit un fusil et une solde pour défendre la ville.

# source: His sheets are written at night and sold by noon.
pamphleteer-text = Ses feuilles sont écrites la nuit et vendues avant midi.

# source: Pamphleteer
pamphleteer-name = Pamphlétaire

# source: Die Constitution
die_constitution-name = Die Constitution
    .gender = f

# source: Leopold Häfner's daily was born in the week that censorship ended.
die_constitution-text = Le quotidien de Leopold Häfner est né dans la semaine qui a suivi la fin de la censure.

# source: Adolf Fischhof
fischhof-name = Adolf Fischhof

# source: A young hospital doctor spoke up in the Landhaus courtyard when nobody else would.
fischhof-text = Un jeune médecin d'hôpital a pris la parole dans la cour du Landhaus quand personne n'osait.

# source: Anton Füster
fuester-name = Anton Füster

# source: The professor of religion is the Legion's chaplain.
fuester-text = Le professeur de religion est l'aumônier de la Légion.

# source: Wenzel Messenhauser
messenhauser-name = Wenzel Messenhauser

# source: A former lieutenant who writes novels commands the National Guard.
messenhauser-text = Un ancien lieutenant, romancier à ses heures, commande la garde nationale.

# source: Józef Bem
bem-name = Józef Bem

# source: The Polish general knows how to make a street into a fortress.
bem-text = Le général polonais sait faire d'une rue une forteresse.

# source: Robert Blum
blum-name = Robert Blum

# source: He came from the Frankfurt Parliament with an address, and stayed to fight.
blum-text = Venu du Parlement de Francfort avec une adresse, il est resté pour se battre.

# source: She wheels earth for twelve hours a day, and was paid less than the men even before the cut.
earthworker-text = Elle brouette de la terre douze heures par jour, et gagnait moins que les hommes dès avant la baisse.

# source: Earthworker
earthworker-name = Terrassière
    .gender = f

## wage.fronde

# source: the day's wage
day_wage-phrase = le salaire journalier

# source: the day's wage rises by { $amount } kreuzer
day_wage-more = le salaire journalier monte de { $amount } kreuzer[s]

# source: the day's wage falls by { $amount } kreuzer
day_wage-less = le salaire journalier baisse de { $amount } kreuzer[s]

# source: day's wage
day_wage-label = salaire journalier

# source: the route of the effigy
effigy_route-phrase = le parcours de l'effigie

# source: add { $value } to the route of the effigy
effigy_route-more = le parcours de l'effigie passe désormais par { $value }

# source: route of the effigy
effigy_route-label = parcours de l'effigie

# source: The day's wage
the_wage-name = Le salaire journalier

# source: In August the women's wage on the public works has been cut from { $old_wage } kreuzer to { $cut_wage }. The Revolution wins it back by carrying the minister's effigy through districts where it is the stronger. Each district counts once, and one that the Revolution holds already counts for less.
the_wage-text = En août, le salaire des femmes sur les chantiers publics est tombé de { $old_wage } kreuzers à { $cut_wage }. La Révolution le regagne en promenant l'effigie du ministre dans les quartiers où elle est la plus forte. Chaque quartier compte une fois, et celui que la Révolution tient déjà compte moins.

# source: effigy
on_page-15 = effigie

# source: Wage: { $day_wage } kreuzer of { $old_wage }.
on_board-6 = Salaire : { $day_wage } kreuzers sur { $old_wage }.

# source: The effigy has been through { $effigy_route }.
on_board-7 = L'effigie est passée par { $effigy_route }.

## works.fronde

# source: A tavern's back room has a chairman and a bell.
democratic_club-text = L'arrière-salle d'une taverne a son président et sa sonnette.

# source: Democratic club
democratic_club-name = Club démocratique

# source: The students collect for the families of those who are out of work.
soup_kitchen-text = Les étudiants quêtent pour les familles des sans-travail.

# source: Soup kitchen
soup_kitchen-name = Soupe populaire
    .gender = f

# source: Every quarter sends to the Aula to ask what it should do.
student_committee-text = Chaque quartier envoie demander à l'Aula ce qu'il doit faire.

# source: Student committee
student_committee-name = Comité des étudiants

# source: Committee of Security
committee_of_security-name = Comité de sûreté

# source: Citizens, guards and students take the keeping of order on themselves.
committee_of_security-text = Bourgeois, gardes et étudiants se chargent eux-mêmes du maintien de l'ordre.

# source: Each workshop knows which student to send for.
suburban_delegates-text = Chaque atelier sait quel étudiant envoyer chercher.

# source: Suburban delegates
suburban_delegates-name = Délégués des faubourgs

# source: A sentry box and a rack of muskets stand for the Emperor.
guardhouse-text = Une guérite et un râtelier de fusils représentent l'empereur.

# source: Guardhouse
guardhouse-name = Corps de garde

# source: Straw and camp kettles are laid out on the grass.
bivouac-text = On étale sur l'herbe la paille et les marmites.

# source: Bivouac
bivouac-name = Bivouac

# source: The troops are paid as if they were at war.
field_pay-text = Les troupes sont payées comme en temps de guerre.

# source: Field pay
field_pay-name = Solde de campagne

# source: The town commandant has the gatekeepers at his call.
keys_of_the_city-text = Le commandant de la place a les portiers à ses ordres.

# source: Keys of the city
keys_of_the_city-name = Clés de la ville

# source: Heavy guns are brought up from the depots.
siege_train-text = On fait venir les pièces lourdes des dépôts.

# source: Siege train
siege_train-name = Parc de siège

## base: units.fronde

# source: recruit a unit of your side in a district that the enemy does not hold
enlist-phrase = recrutez une unité de votre camp dans un quartier que vous tenez
