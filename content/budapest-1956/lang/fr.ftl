### Traduction écrite par un modèle.

## chapter.fronde

# source: Budapest Against the Tanks
thirteen_days-name = Budapest contre les chars

# source: October 1956: a students' march becomes a revolution in one evening, and the Party calls in the Soviet army. Everyone can see where the tanks are going. Nobody knows how long Moscow will wait.
thirteen_days-text = Octobre 1956 : une marche d'étudiants devient révolution en un soir, et le Parti appelle l'armée soviétique. Chacun voit où vont les chars. Nul ne sait combien de temps Moscou attendra.

# source: the Regime
law-name = le Régime

# source: the patience that Moscow has left
patience_left-phrase = la patience qui reste à Moscou

# source: patience left
patience_left-label = patience restante

# source: the districts that the Revolution last held
risen-phrase = les quartiers que la Révolution tenait en dernier

# source: last held by the Revolution
risen-label = tenus en dernier par la Révolution

# source: the districts that the Regime last held
pacified-phrase = les quartiers que le Régime tenait en dernier

# source: last held by the Regime
pacified-label = tenus en dernier par le Régime

# source: In a campaign, each district begins a level with { $remembered_influence } more influence for the side that held it when the last one ended, and Moscow begins with the patience that it had left, and { $patience_regained } more.
the_city_remembers-text = En campagne, chaque quartier commence un niveau avec { $remembered_influence } d'influence en plus pour le camp qui le tenait à la fin du précédent, et Moscou commence avec la patience qui lui restait, plus { $patience_regained }.

# source: The city remembers
the_city_remembers-name = La ville se souvient

# source: in a campaign, each district leans { $remembered_influence } toward the side that last held it, and Moscow regains { $patience_regained } of the patience that it had lost
remember-phrase = en campagne, chaque quartier penche de { $remembered_influence } vers le camp qui le tenait en dernier, et Moscou retrouve { $patience_regained } de la patience perdue

# source: The city remembers: each district leans toward the side that last held it. Moscow remembers too, and its patience stands at { $patience }.
remember = La ville se souvient : chaque quartier penche vers le camp qui le tenait en dernier. Moscou se souvient aussi, et sa patience est à { $patience }.

## columns.fronde

# source: column[s]
armour-phrase = colonne[s]

# source: the number of tanks in { $self }
unit-tanks-phrase = le nombre de chars de { $self }

# source: { $amount } more tank[s] in { $self }
unit-tanks-more = { $amount } char[s] de plus pour { $self }

# source: { $amount } tank[s] fewer in { $self }
unit-tanks-less = { $amount } char[s] de moins pour { $self }

# source: tanks
unit-tanks-label = chars

# source: the destination of { $self }
unit-bound_for-phrase = la destination de { $self }

# source: { $self } [is|are] bound for { $value }
unit-bound_for-is = { $self } [a|ont] pour destination { $value }

# source: { $self } [is|are] not bound for { $value }
unit-bound_for-not = { $self } [n'a|n'ont] pas pour destination { $value }

# source: bound for
unit-bound_for-label = destination

# source: the distance that { $self } still [has|have] to go
unit-to_go-phrase = la distance qui reste à parcourir à { $self }

# source: districts to go
unit-to_go-label = quartiers à parcourir

# source: { $self } [is|are] halted for the turn
unit-halted-phrase = { $self } [est|sont] à l'arrêt pour le tour

# source: { $self } [is|are] not halted
unit-halted-not = { $self } [n'est|ne sont] pas à l'arrêt

# source: halted
unit-halted-label = à l'arrêt

# source: { $self } [has|have] been fired on
unit-fired_on-phrase = { $self } [a|ont] essuyé des tirs

# source: { $self } [has|have] not been fired on
unit-fired_on-not = { $self } [n'a|n'ont] pas essuyé de tirs

# source: fired on
unit-fired_on-label = a essuyé des tirs

# source: the column that { $self } [rides|ride] with
unit-rides_with-phrase = la colonne qui transporte { $self }

# source: { $self } [rides|ride] with { $value }
unit-rides_with-is = { $self } [accompagne|accompagnent] { $value }

# source: { $self } [does|do] not ride with { $value }
unit-rides_with-not = { $self } [n'accompagne|n'accompagnent] pas { $value }

# source: { $self } [rides|ride] with no column
unit-rides_with-none = { $self } [n'accompagne|n'accompagnent] aucune colonne

# source: rides with
unit-rides_with-label = accompagne

# source: the number of tanks stopped
tanks_stopped-phrase = le nombre de chars arrêtés

# source: at least { $amount } tank[s] [has|have] been knocked out or talked round
tanks_stopped-least = au moins { $amount } char[s] [a|ont] été détruit[s] ou rallié[s]

# source: tanks stopped
tanks_stopped-label = chars arrêtés

# source: the number of crews talked round
crews_won-phrase = le nombre d'équipages ralliés

# source: at least { $amount } crew[s] [has|have] been talked round
crews_won-least = au moins { $amount } équipage[s] [a|ont] été rallié[s]

# source: crews talked round
crews_won-label = équipages ralliés

# source: the districts with false mines
mined-phrase = les quartiers semés de fausses mines

# source: there are false mines in { $value }
mined-is = il y a de fausses mines dans { $value }

# source: there are no false mines in { $value }
mined-not = il n'y a pas de fausses mines dans { $value }

# source: columns keep out of { $value }
mined-more = les colonnes évitent { $value }

# source: columns can again enter { $value }
mined-less = les colonnes peuvent de nouveau traverser { $value }

# source: false mines
mined-label = fausses mines

# source: Columns
the_columns-name = Les colonnes

# source: A column of { $column_tanks } tanks takes no order to move. Each turn it rolls one district toward its destination, by the shortest way, and the map shows both. Each tank has 1 Strength and { $influence_per_tank } influence. A column adds { $column_unrest } unrest where it passes, and brings the Regime { $arrival_influence } influence on reaching its destination. A barricade in its way stops it for the turn, and falls; a heavy column, or one with sappers, breaks one barricade without stopping. While it stands, each barricade brings the Revolution { $barricade_influence } influence a turn.
the_columns-text = Une colonne de { $column_tanks } chars avance sans ordre. À chaque tour, elle roule d'un quartier vers sa destination, par le plus court chemin, et la carte montre l'un et l'autre. Chaque char a 1 de Force et { $influence_per_tank } d'influence. Une colonne ajoute { $column_unrest } d'agitation là où elle passe, et rapporte { $arrival_influence } d'influence au Régime en arrivant à destination. Une barricade sur sa route l'arrête pour le tour, et tombe ; une colonne lourde, ou accompagnée de sapeurs, enfonce une barricade sans s'arrêter. Tant qu'elle tient, chaque barricade rapporte à la Révolution { $barricade_influence } d'influence par tour.

# source: A shot at a column knocks out one tank { $hit_base } of the time, or { $hit_when_halted } more if it is halted. Talk wins one crew { $talk_base } of the time, but a column that has been fired on will not listen. Both chances are { $escort_cover } less if the Regime has a soldier in the district to escort it, and { $heavy_cover } less against a heavy column. A column that would be lost in an assault loses one tank.
stopping_tanks-text = Un tir sur une colonne détruit un char dans { $hit_base } des cas, et { $hit_when_halted } de plus si elle est à l'arrêt. La parole rallie un équipage dans { $talk_base } des cas, mais une colonne qui a essuyé des tirs n'écoute plus. Ces deux chances baissent de { $escort_cover } si le Régime a dans le quartier un soldat pour l'escorter, et de { $heavy_cover } contre une colonne lourde. Une colonne qui serait perdue dans un assaut perd un char.

# source: Stopping tanks
stopping_tanks-name = Arrêter les chars

# source: the columns
columns-phrase = les colonnes

# source: there is a column in the city
tanks_are_in_town-phrase = il y a une colonne en ville

# source: there is no column in the city
tanks_are_in_town-not = il n'y a aucune colonne en ville

# source: { $c } [is|are] still on the way
is_rolling-phrase = { $c } [est|sont] encore en route

# source: { $c } [stands|stand] at its destination
is_rolling-not = { $c } [est|sont] à destination

# source: there is a column in or next to { $d }
has_column_near-phrase = il y a une colonne dans { $d } ou à côté

# source: there is no column in or next to { $d }
has_column_near-not = il n'y a de colonne ni dans { $d } ni à côté

# source: there is a column in { $d }
has_column-phrase = il y a une colonne dans { $d }

# source: there is no column in { $d }
has_column-not = il n'y a pas de colonne dans { $d }

# source: { $a } [is|are] in or next to { $b }
is_near-phrase = { $a } [est|sont] à un pas au plus de { $b }

# source: { $a } [is|are] neither in nor next to { $b }
is_near-not = { $a } [est|sont] à plus d'un pas de { $b }

# source: { $c } [has|have] an escort
is_escorted-phrase = { $c } [a|ont] une escorte

# source: { $c } [has|have] no escort
is_escorted-not = { $c } [n'a|n'ont] pas d'escorte

# source: the next district on the way of { $c }
next_stop-phrase = le prochain quartier sur la route de { $c }

# source: { $c } [has|have] nowhere to go
next_stop-none = { $c } [n'a|n'ont] nulle part où aller

# source: { $c } [is|are] on the way somewhere
next_stop-some = { $c } [est|sont] en route

# source: send { $c } toward { $to }
direct-phrase = envoyez { $c } vers { $to }

# source: a { $t } enters at { $from }, bound for { $to }
send_column-phrase = un { $t } entre par { $from }, en route vers { $to }

# source: { $c } enters the city at { $from }, bound for { $to }.
send_column = { $c } entre en ville par { $from }, en route vers { $to }.

# source: { $c } [rolls|roll] one district onward, if nothing is in the way
roll_on-phrase = { $c } [avance|avancent] d'un quartier, si rien ne barre la route

# source: { $c } dares not enter { $d }.
roll_on = { $c } n'ose pas avancer vers { $d }.

# source: { $c } stops to break a barricade in { $d }.
roll_on-2 = { $c } s'arrête pour enfoncer une barricade dans { $d }.

# source: { $c } [enters|enter] { $d }
advance-phrase = { $c } [arrive|arrivent] dans { $d }

# source: what protects { $c }
protection-phrase = ce qui protège { $c }

# source: the chance of hitting { $c }
hit_chance-phrase = la chance de toucher { $c }

# source: the chance of talking round a crew of { $c }
talk_chance-phrase = la chance de rallier un équipage de { $c }

# source: { $c } [loses|lose] a tank
lose_a_tank-phrase = { $c } [perd|perdent] un char

# source: knock out a tank of { $c }, which costs 1 of Moscow's patience
knock_out-phrase = détruisez un char de { $c }, ce qui coûte 1 de patience à Moscou

# source: A tank is knocked out in { $c_district }.
knock_out = Un char est détruit dans { $c_district }.

# source: take a shot at { $c }
shoot_at-phrase = tirez sur { $c }

# source: { $c } comes through the fire in { $c_district }.
shoot_at = { $c } passe à travers les tirs dans { $c_district }.

# source: { $u } [is|are] lost: a column loses one tank, and a leader or anyone near a nurse is only wounded
defeat-phrase = { $u } [est|sont] hors de combat : une colonne perd un char, et un chef ou quiconque est près d'une infirmière n'est que blessé

# source: the Regime has reason to send a column to { $d }
is_wanted-phrase = le Régime a lieu d'envoyer une colonne vers { $d }

## demands.fronde

# source: The students want it said aloud: several parties, and a secret ballot.
free_elections-text = Les étudiants veulent qu'on le dise tout haut : plusieurs partis, et le vote secret.

# source: Free elections
free_elections-name = Des élections libres

# source: There are children to feed.
strike_pay-text = Il y a des enfants à nourrir.

# source: Strike pay
strike_pay-name = Une caisse de grève

# source: The fighters will hear of no terms while a foreign tank is in the street.
russians_go_home-text = Les combattants ne veulent entendre parler de rien tant qu'un char étranger est dans la rue.

# source: Russians go home
russians_go_home-name = Les Russes dehors

# source: Call it a counter-revolution
call_it_counter_revolution-name = Parler de contre-révolution

# source: The old leadership wants no other word used.
call_it_counter_revolution-text = L'ancienne direction ne veut pas d'autre mot.

# source: The security men are afraid of the street, and ask to be taken off it.
protect_our_men-text = Les hommes de la Sûreté ont peur de la rue, et demandent qu'on les en retire.

# source: Protect our men
protect_our_men-name = Protéger nos hommes

# source: A tank is blind in a narrow street.
infantry_for_the_tanks-text = Un char est aveugle dans une rue étroite.

# source: Infantry for the tanks
infantry_for_the_tanks-name = De l'infanterie pour les chars

# source: Clear the strongholds
tanks_shall_stop-name = Dégager les bastions

# source: No tank is to stand where the fighters live.
tanks_shall_stop-text = Aucun char ne doit rester là où vivent les combattants.

# source: the number of columns with an escort
columns_escorted-phrase = le nombre de colonnes escortées

# source: Men on foot are to go with the tanks.
two_columns_escorted-text = Des fantassins doivent accompagner les chars.

# source: Two columns escorted
two_columns_escorted-name = Deux colonnes escortées

## factions.fronde

# source: the Students
students-name = les Étudiants

# source: They have all had to learn Russian, and have found a use for it.
students-text = Ils ont tous dû apprendre le russe, et viennent d'en trouver l'usage.

# source: the Workers
workers-name = les Ouvriers

# source: They have been told for years that the factories are theirs.
workers-text = On leur répète depuis des années que les usines sont à eux.

# source: the Fighters
fighters-name = les Combattants

# source: Mostly young and mostly poor, in groups that choose their own commanders.
fighters-text = Jeunes et pauvres pour la plupart, en groupes qui choisissent leurs chefs.

# source: the Party
party-name = le Parti

# source: It has more than eight hundred thousand members, and can find few of them.
party-text = Il compte plus de huit cent mille membres, et n'en trouve guère.

# source: State Security
security-name = la Sûreté d'État

# source: The ÁVH, the political police, has the most to lose.
security-text = L'ÁVH, la police politique, a le plus à perdre.

# source: the Soviet Command
soviets-name = le Commandement soviétique

# source: It expected that the sight of tanks would be enough.
soviets-text = Il pensait que la vue des chars suffirait.

# source: the People's Army
peoples_army-name = l'Armée populaire
    .gender = f

# source: Hungarian conscripts and their officers, who wait to see whom they serve.
peoples_army-text = Des conscrits hongrois et leurs officiers, qui attendent de savoir qui ils servent.

## 1_october_23.fronde

# source: the number of points heard
points_heard-phrase = le nombre de points entendus

# source: { $amount } more point[s] heard
points_heard-more = { $amount } point[s] entendu[s] de plus

# source: { $amount } point[s] fewer heard
points_heard-less = { $amount } point[s] entendu[s] de moins

# source: at least { $amount } point[s] [has|have] been heard
points_heard-least = au moins { $amount } point[s] [a|ont] été entendu[s]

# source: points heard
points_heard-label = points entendus

# source: the districts where the points have been read
have_heard-phrase = les quartiers où les points ont été lus

# source: the points have been read in { $value }
have_heard-is = les points ont été lus dans { $value }

# source: the points have not been read in { $value }
have_heard-not = les points n'ont pas été lus dans { $value }

# source: the points cannot be read again in { $value }
have_heard-more = les points ne peuvent plus être lus dans { $value }

# source: points read
have_heard-label = points lus

# source: the statue of Stalin is down
statue_is_down-phrase = la statue de Staline est à terre

# source: the statue of Stalin still stands
statue_is_down-not = la statue de Staline est encore debout

# source: statue down
statue_is_down-label = statue à terre

# source: the number of crossroads that { $s } [holds|hold]
crossroads_held-phrase = le nombre de carrefours que { $s } [tient|tiennent]

# source: { $s } [holds|hold] at least { $amount } crossroads
crossroads_held-least = { $s } [tient|tiennent] au moins { $amount } carrefour[s]

# source: 23 October: the Radio
october_23-name = 23 octobre : la Radio

# source: The students have sixteen demands, and want them read on the air. By nightfall much of the city is in the street with them. The Regime can still talk the crowds home, or hold on until the tanks reach the crossroads.
october_23-text = Les étudiants ont seize revendications, et veulent qu'on les lise à l'antenne. À la nuit, une bonne part de la ville est avec eux dans la rue. Le Régime peut encore convaincre la foule de rentrer, ou tenir jusqu'à ce que les chars atteignent les carrefours.

# source: The day shift in { $d } has downed tools to join the march.
october_23-start = L'équipe de jour de { $d } a posé ses outils pour rejoindre la marche.

# source: A crowd is gathering in { $d }.
october_23-start-2 = Une foule se rassemble dans { $d }.

# source: Points heard (of { $points_to_read })
october_23-on_page = Points entendus (sur { $points_to_read })

# source: Stalin's boots
october_23-on_page-2 = bottes de Staline

# source: Stalin's statue
october_23-on_page-3 = statue de Staline

# source: points read
october_23-on_page-4 = points lus

# source: Points heard: { $points_heard } of { $points_to_read }.
october_23-on_board = Points entendus : { $points_heard } sur { $points_to_read }.

# source: Each turn that you hold the Radio with no column at its door, { $points_on_air } more are heard. The rest must be read in the street.
october_23-the_sixteen_points-text = À chaque tour où vous tenez la Radio sans colonne à sa porte, on en entend { $points_on_air } de plus. Il faut lire les autres dans la rue.

# source: The sixteen points
october_23-the_sixteen_points-name = Les seize points

# source: Nothing is left of Stalin but his boots, and nobody is going home.
october_23-a_city_on_its_feet-text = Il ne reste de Staline que ses bottes, et personne ne rentre chez soi.

# source: A city on its feet
october_23-a_city_on_its_feet-name = Une ville debout

# source: Some of the crews would rather talk.
october_23-flags_on_the_tanks-text = Certains équipages aimeraient mieux parler.

# source: Flags on the tanks
october_23-flags_on_the_tanks-name = Des drapeaux sur les chars

# source: They are { $d_in_districts_where_d_is_crossroads }.
october_23-hold_the_crossroads-text = Ce sont { $d_in_districts_where_d_is_crossroads }.

# source: Hold the crossroads
october_23-hold_the_crossroads-name = Tenir les carrefours

# source: Give way far enough, but not so far that Moscow steps in.
october_23-send_the_crowds_home-text = Cédez assez, mais pas au point que Moscou s'en mêle.

# source: Send the crowds home
october_23-send_the_crowds_home-name = Faire rentrer la foule

# source: Keep the Radio
october_23-keep_the_radio-name = Garder la Radio

# source: The studios must not be in doubt.
october_23-keep_the_radio-text = Le sort des studios ne doit faire aucun doute.

# source: Gather a crowd in Bródy Street to take the Radio, or hold the City Park with a factory hand to pull down the statue. The tanks come on turn 3.
october_23-go_to_the_radio-text = Massez la foule rue Bródy pour prendre la Radio, ou tenez le Bois-de-Ville avec un ouvrier pour abattre la statue. Les chars arrivent au tour 3.

# source: Hold the Radio, and use it. The columns come on turn 3, and roll by themselves.
october_23-wait_for_the_tanks-text = Tenez la Radio, et servez-vous-en. Les colonnes arrivent au tour 3, et roulent toutes seules.

# source: The map shows where each column goes next. Be there first: with a student to talk, an insurgent to fight, or a barricade.
october_23-meet_the_columns-text = La carte montre la prochaine étape de chaque colonne. Soyez-y avant elle : avec une étudiante pour parler, un insurgé pour combattre, ou une barricade.

# source: A column that has taken its crossroads can be routed to the next. A soldier beside it keeps talkers and bottles away.
october_23-keep_them_moving-text = Une colonne qui a pris son carrefour peut être dirigée vers le suivant. Un soldat à ses côtés la protège des discours et des bouteilles.

# source: The march was forbidden just before one o'clock, and allowed again an hour and a half later.
october_23-the_ban_is_lifted-text = La marche a été interdite peu avant une heure, et de nouveau permise une heure et demie plus tard.

# source: March in silence
october_23-the_ban_is_lifted-march_in_silence-name = Marcher en silence

# source: March singing
october_23-the_ban_is_lifted-march_singing-name = Marcher en chantant

# source: Send Party members along
october_23-the_ban_is_lifted-send_party_members_along-name = Y envoyer des membres du Parti

# source: Reinforce the Radio
october_23-the_ban_is_lifted-reinforce_the_radio-name = Renforcer la Radio

# source: The ban is lifted
october_23-the_ban_is_lifted-name = L'interdiction est levée

# source: Shots at the Radio
october_23-shots_at_the_radio-name = Coups de feu à la Radio

# source: The guards have fired on the crowd in Bródy Street. Soldiers who were sent to help them hand over their rifles.
october_23-shots_at_the_radio-text = Les gardes ont tiré sur la foule, rue Bródy. Des soldats envoyés à leur aide donnent leurs fusils.

# source: Take the rifles
october_23-shots_at_the_radio-take_the_rifles-name = Prendre les fusils

# source: Carry the wounded
october_23-shots_at_the_radio-carry_the_wounded-name = Porter les blessés

# source: Order them to hold fire
october_23-shots_at_the_radio-order_them_to_hold_fire-name = Faire cesser le feu

# source: Declare martial law
october_23-shots_at_the_radio-declare_martial_law-name = Proclamer la loi martiale

# source: The call to Moscow
october_23-the_call_to_moscow-name = L'appel à Moscou

# source: Gerő has asked for Soviet troops. They will be in the city before dawn.
october_23-the_call_to_moscow-text = Gerő a demandé des troupes soviétiques. Elles seront en ville avant l'aube.

# source: Dawn on the 24th
october_23-dawn_on_the_24th-name = L'aube du 24

# source: More tanks come in, and the morning shift does not go to work.
october_23-dawn_on_the_24th-text = D'autres chars arrivent, et l'équipe du matin ne va pas au travail.

## 2_october_28.fronde

# source: the number of arms laid down
arms_laid_down-phrase = le nombre de lots d'armes déposés

# source: { $amount } more [load|loads] of arms laid down
arms_laid_down-more = { $amount } lot[s] d'armes déposé[s] de plus

# source: { $amount } [load|loads] of arms taken up again
arms_laid_down-less = { $amount } lot[s] d'armes repris

# source: at least { $amount } [load|loads] of arms [has|have] been laid down
arms_laid_down-least = au moins { $amount } lot[s] d'armes [a|ont] été déposé[s]

# source: arms laid down
arms_laid_down-label = armes déposées

# source: the districts whose rifles have been collected
rifles_collected-phrase = les quartiers dont les fusils ont été ramassés

# source: the rifles have been collected in { $value }
rifles_collected-is = les fusils ont été ramassés dans { $value }

# source: the rifles have not been collected in { $value }
rifles_collected-not = les fusils n'ont pas été ramassés dans { $value }

# source: no rifle is left to collect in { $value }
rifles_collected-more = il ne reste aucun fusil à ramasser dans { $value }

# source: rifles collected
rifles_collected-label = fusils ramassés

# source: the strongholds that have been offered an amnesty
offered_amnesty-phrase = les bastions auxquels l'amnistie a été offerte

# source: a later offer will not be the first in { $value }
offered_amnesty-more = une autre offre ne sera plus la première dans { $value }

# source: amnesty offered
offered_amnesty-label = amnistie offerte

# source: the number of strongholds that { $s } [holds|hold]
strongholds_held-phrase = le nombre de bastions que { $s } [tient|tiennent]

# source: { $s } [holds|hold] at least { $amount } stronghold[s]
strongholds_held-least = { $s } [tient|tiennent] au moins { $amount } bastion[s]

# source: 1, with 1 more for a first offer with a column in { $d }, 1 if Opinion is at most { $amnesty_opinion }, and 1 for each stronghold that the Regime holds
amnesty_yield-phrase = 1, plus 1 pour une première offre avec une colonne dans { $d }, 1 si l'Opinion est d'au plus { $amnesty_opinion }, et 1 par bastion que tient le Régime

# source: 25 to 28 October: the Corvin Passage
october_28-name = Du 25 au 28 octobre : le passage Corvin

# source: A few thousand fighters hold the corners where the boulevards meet. They can make the tanks cost more than Moscow cares to pay, so long as they do not drive it to fury. The Regime must take their strongholds, or talk them out of their arms, before the last turn is out: if nobody has won by then, the Revolution does.
october_28-text = Quelques milliers de combattants tiennent les angles où se croisent les boulevards. Ils peuvent faire payer à Moscou un prix qu'elle refuse, à condition de ne pas la mettre en fureur. Le Régime doit prendre leurs bastions, ou les convaincre de déposer les armes, avant la fin du dernier tour : si personne n'a gagné d'ici là, la Révolution l'emporte.

# source: A lorry of rifles has reached { $d } in the night.
october_28-start = Un camion de fusils est arrivé cette nuit dans { $d }.

# source: Army (of { $army_goes_over })
october_28-on_page = Armée (sur { $army_goes_over })

# source: Arms laid down (of { $arms_to_lay_down })
october_28-on_page-2 = Armes déposées (sur { $arms_to_lay_down })

# source: rifles collected
october_28-on_page-3 = fusils ramassés

# source: Arms laid down: { $arms_laid_down } of { $arms_to_lay_down }.
october_28-on_board = Armes déposées : { $arms_laid_down } sur { $arms_to_lay_down }.

# source: Moscow must find the fighting too dear, and still be willing to talk.
october_28-force_a_ceasefire-text = Moscou doit trouver les combats trop chers, et vouloir encore discuter.

# source: Force a ceasefire
october_28-force_a_ceasefire-name = Imposer un cessez-le-feu

# source: A government that no Hungarian soldier will fight for has to come to terms.
october_28-bring_the_army_over-text = Un gouvernement pour lequel aucun soldat hongrois ne veut se battre doit composer.

# source: Bring the army over
october_28-bring_the_army_over-name = Rallier l'armée

# source: They will outlast the fighting.
october_28-councils_in_the_factories-text = Ils dureront plus que les combats.

# source: Councils in the factories
october_28-councils_in_the_factories-name = Des conseils dans les usines

# source: They are { $d_in_districts_where_d_is_stronghold }.
october_28-take_the_strongholds-text = Ce sont { $d_in_districts_where_d_is_stronghold }.

# source: Take the strongholds
october_28-take_the_strongholds-name = Prendre les bastions

# source: Settle it among Hungarians, before Moscow loses patience and undoes the work.
october_28-have_the_arms_laid_down-text = Réglez cela entre Hongrois, avant que Moscou ne perde patience et ne défasse l'ouvrage.

# source: Have the arms laid down
october_28-have_the_arms_laid_down-name = Faire déposer les armes

# source: Someone has to govern afterwards.
october_28-win_back_the_street-text = Il faudra bien gouverner ensuite.

# source: Win back the street
october_28-win_back_the_street-name = Regagner la rue

# source: Lay ambushes where the columns are going. Each tank knocked out angers Moscow, and a crew talked round does not.
october_28-count_the_cost-text = Tendez des embuscades là où vont les colonnes. Chaque char détruit irrite Moscou ; un équipage rallié, non.

# source: Escort the columns before they reach the strongholds, and bring a Party speaker near one to offer an amnesty.
october_28-send_infantry-text = Escortez les colonnes avant qu'elles n'atteignent les bastions, et amenez un orateur du Parti près de l'un d'eux pour offrir l'amnistie.

# source: The army can be brought over by visits to its barracks, which count for more while you hold the strongholds. The Regime needs only { $strongholds_to_take } of those.
october_28-work_on_the_army-text = On rallie l'armée en visitant ses casernes, et ces visites pèsent plus tant que vous tenez les bastions. Il suffit au Régime d'en prendre { $strongholds_to_take }.

# source: Moscow's patience is nearly gone. A delegation would win some back.
october_28-mind_moscow-text = Moscou est presque à bout de patience. Une délégation lui en rendrait un peu.

# source: Kossuth Square
october_28-kossuth_square-name = Place Kossuth

# source: An unarmed crowd has been fired on in front of Parliament. Dozens are dead, and perhaps many more.
october_28-kossuth_square-text = On a tiré sur une foule sans armes devant le Parlement. Il y a des dizaines de morts, peut-être bien davantage.

# source: Carry black flags
october_28-kossuth_square-carry_black_flags-name = Porter des drapeaux noirs

# source: Tell the soldiers
october_28-kossuth_square-tell_the_soldiers-name = Le dire aux soldats

# source: The colonel at the Kilián
october_28-the_colonel_at_the_kilian-name = Le colonel de la caserne Kilián

# source: Pál Maléter, sent with tanks to restore order at the barracks, has agreed a truce with the fighters.
october_28-the_colonel_at_the_kilian-text = Pál Maléter, envoyé avec des chars rétablir l'ordre à la caserne, a conclu une trêve avec les combattants.

# source: Leave him be
october_28-the_colonel_at_the_kilian-leave_him_be-name = Le laisser faire

# source: Disown him
october_28-the_colonel_at_the_kilian-disown_him-name = Le désavouer

# source: Soviet troops have crossed from Romania and Ukraine. The provinces are on strike.
october_28-fresh_divisions-text = Des troupes soviétiques sont entrées depuis la Roumanie et l'Ukraine. La province est en grève.

# source: Fresh divisions
october_28-fresh_divisions-name = Des divisions fraîches

# source: The plan for the Corvin
october_28-the_plan_for_the_corvin-name = Le plan contre Corvin

# source: The generals want to storm the Passage at dawn on the 28th. Imre Nagy threatens to resign if they do.
october_28-the_plan_for_the_corvin-text = Les généraux veulent donner l'assaut au passage le 28 à l'aube. Imre Nagy menace de démissionner s'ils le font.

# source: Listen to Nagy
october_28-the_plan_for_the_corvin-listen_to_nagy-name = Écouter Nagy

# source: Attack at dawn
october_28-the_plan_for_the_corvin-attack_at_dawn-name = Attaquer à l'aube

## 3_november_4.fronde

# source: the number of strike days
strike_days-phrase = le nombre de journées de grève

# source: { $amount } more strike day[s]
strike_days-more = { $amount } journée[s] de grève de plus

# source: { $amount } strike days are kept
strike_days-least = { $amount } journées de grève sont tenues

# source: strike days
strike_days-label = journées de grève

# source: the number of shifts worked
shifts_worked-phrase = le nombre de journées travaillées

# source: { $amount } more shift[s] worked
shifts_worked-more = { $amount } journée[s] travaillée[s] de plus

# source: { $amount } shift[s] fewer worked
shifts_worked-less = { $amount } journée[s] travaillée[s] de moins

# source: { $amount } shifts have been worked
shifts_worked-least = { $amount } journées ont été travaillées

# source: shifts worked
shifts_worked-label = journées travaillées

# source: the tally of convoys out
people_out-phrase = le total des convois passés

# source: { $amount } more convoy[s] out
people_out-more = { $amount } convoi[s] passé[s] de plus

# source: { $amount } convoys are out
people_out-least = { $amount } convois sont passés

# source: convoys out
people_out-label = convois passés

# source: the tally of reports out
word_out-phrase = le total des dépêches transmises

# source: { $amount } more report[s] out
word_out-more = { $amount } dépêche[s] transmise[s] de plus

# source: { $amount } report[s] fewer out
word_out-less = { $amount } dépêche[s] transmise[s] de moins

# source: { $amount } reports are out
word_out-least = { $amount } dépêches sont transmises

# source: reports out
word_out-label = dépêches transmises

# source: the districts whose families have left
have_left-phrase = les quartiers dont les familles sont parties

# source: the families have left { $value }
have_left-is = les familles ont quitté { $value }

# source: families are waiting in { $value }
have_left-not = des familles attendent dans { $value }

# source: no family is left waiting in { $value }
have_left-more = plus aucune famille n'attend dans { $value }

# source: families gone
have_left-label = familles parties

# source: { $d } [is|are] on strike
is_on_strike-phrase = { $d } [est|sont] en grève

# source: { $d } [is|are] not on strike
is_on_strike-not = { $d } [n'est|ne sont] pas en grève

# source: a courier or a lorry driver is in or next to a district whose families have not left
families_can_leave-phrase = une estafette ou un camionneur se trouve dans un quartier dont les familles ne sont pas parties, ou à côté

# source: no courier or lorry driver is in or next to a district whose families have not left
families_can_leave-not = aucune estafette ni aucun camionneur ne se trouve dans un quartier dont les familles ne sont pas parties, ni à côté

# source: the number of convoys that can leave { $d }
convoy_size-phrase = le nombre de convois qui peuvent quitter { $d }

# source: lead out the families of the best placed such district: { $convoys_by_road } convoys if a way west is clear of columns, and otherwise { $convoys_on_foot }
lead_out-phrase = faites partir les familles du mieux placé de ces quartiers : { $convoys_by_road } convois si une route vers l'ouest est libre de colonnes, et sinon { $convoys_on_foot }

# source: The families of { $d } set out for the border.
lead_out = Les familles de { $d } partent pour la frontière.

# source: a way with no column on it leads from { $d } to Széna Square or Móricz Square
has_a_way_west-phrase = un chemin sans colonne mène de { $d } à la place Széna ou à la place Móricz

# source: columns bar every way west from { $d }
has_a_way_west-not = des colonnes barrent tous les chemins vers l'ouest depuis { $d }

# source: 4 November and after
november_4-name = Le 4 novembre et après

# source: The Soviet army is back, in a strength that nothing in Budapest can turn away. The Revolution will not take the city again. It can hold out, keep the factories silent, and get people and the truth across the border.
november_4-text = L'armée soviétique est revenue, avec des forces que rien à Budapest ne peut repousser. La Révolution ne reprendra pas la ville. Elle peut tenir, garder les usines muettes, et faire passer la frontière aux gens et à la vérité.

# source: Each turn, each factory district with { $strike_unrest } unrest or more adds a strike day. Each of the others adds a shift worked, unless the Revolution holds it. Each time that Moscow loses patience, { $shifts_undone } shift[s] [is|are] struck off, and unrest rises in the factory districts.
november_4-the_strike-text = À chaque tour, chaque quartier d'usines dont l'agitation atteint { $strike_unrest } ajoute une journée de grève. Chacun des autres ajoute une journée travaillée, sauf si la Révolution le tient. Chaque fois que Moscou perd patience, on retire { $shifts_undone } journée[s] travaillée[s], et l'agitation monte dans les quartiers d'usines.

# source: The strike
november_4-the_strike-name = La grève

# source: Each turn, the families of one district can be led out. They make { $convoys_by_road } convoys if a way with no column on it leads to { $szena } or { $moricz }, and otherwise { $convoys_on_foot }. While the frontier is closed, they make one fewer.
november_4-the_road_west-text = À chaque tour, on peut faire partir les familles d'un quartier. Elles forment { $convoys_by_road } convois si un chemin sans colonne mène à { $szena } ou à { $moricz }, et sinon { $convoys_on_foot }. Tant que la frontière est fermée, elles en forment un de moins.

# source: The road west
november_4-the_road_west-name = La route de l'ouest

# source: The workers' council in { $d } has voted to stay out.
november_4-start = Le conseil ouvrier de { $d } a voté la poursuite de la grève.

# source: Strike days (of { $strike_days_to_keep })
november_4-on_page = Journées de grève (sur { $strike_days_to_keep })

# source: Shifts worked (of { $shifts_to_work })
november_4-on_page-2 = Journées travaillées (sur { $shifts_to_work })

# source: Convoys out (of { $people_to_save })
november_4-on_page-3 = Convois passés (sur { $people_to_save })

# source: Reports out (of { $word_to_send })
november_4-on_page-4 = Dépêches transmises (sur { $word_to_send })

# source: on strike
november_4-on_page-5 = en grève

# source: at work
november_4-on_page-6 = au travail

# source: idle
november_4-on_page-7 = à l'arrêt

# source: families gone
november_4-on_page-8 = familles parties

# source: Strike days: { $strike_days }. Shifts worked: { $shifts_worked }. Convoys out: { $people_out }. Reports out: { $word_out }.
november_4-on_board = Journées de grève : { $strike_days }. Journées travaillées : { $shifts_worked }. Convois passés : { $people_out }. Dépêches transmises : { $word_out }.

# source: Tanks can take a factory, but cannot work it.
november_4-keep_the_strike-text = Des chars peuvent prendre une usine, pas la faire tourner.

# source: Keep the strike
november_4-keep_the_strike-name = Tenir la grève

# source: Some two hundred thousand crossed the border, and told what they had seen.
november_4-get_people_and_word_out-text = Quelque deux cent mille personnes ont franchi la frontière, et dit ce qu'elles avaient vu.

# source: Get people and word out
november_4-get_people_and_word_out-name = Faire passer les gens et les nouvelles

# source: Csepel fought on until 11 November.
november_4-hold_out-text = Csepel s'est battu jusqu'au 11 novembre.

# source: Hold out
november_4-hold_out-name = Tenir

# source: The strongholds are { $d_in_districts_where_d_is_stronghold }.
november_4-end_the_fighting-text = Les bastions sont { $d_in_districts_where_d_is_stronghold }.

# source: End the fighting
november_4-end_the_fighting-name = Mettre fin aux combats

# source: A government of workers and peasants needs some workers.
november_4-get_the_city_back_to_work-text = Un gouvernement ouvrier et paysan a besoin de quelques ouvriers.

# source: Get the city back to work
november_4-get_the_city_back_to_work-name = Remettre la ville au travail

# source: The newspapers abroad are full of Suez, and may stay so.
november_4-keep_it_from_the_world-text = Les journaux étrangers ne parlent que de Suez, et pourraient continuer.

# source: Keep it from the world
november_4-keep_it_from_the_world-name = Le cacher au monde

# source: Keep unrest at { $strike_unrest } or more in the factory districts: it falls by { $unrest_calm } a turn. Couriers and lorry drivers lead families out, and more of them if a way west is clear of columns.
november_4-what_can_be_saved-text = Gardez l'agitation à { $strike_unrest } ou plus dans les quartiers d'usines : elle baisse de { $unrest_calm } par tour. Estafettes et camionneurs font partir les familles, en plus grand nombre si une route vers l'ouest est libre de colonnes.

# source: Columns in Széna Square and Móricz Square shut the way west. Wages end a strike, but no shift is worked where the Revolution holds the factories: send a column to take them.
november_4-shut_the_roads-text = Des colonnes place Széna et place Móricz ferment la route de l'ouest. Les salaires viennent à bout d'une grève, mais personne ne travaille là où la Révolution tient les usines : envoyez une colonne les prendre.

# source: Before dawn
november_4-whirlwind-name = Avant l'aube

# source: Imre Nagy tells the country by radio that Soviet troops are attacking the capital. Maléter was seized in the night, at the talks on their withdrawal.
november_4-whirlwind-text = Imre Nagy annonce au pays, à la radio, que les troupes soviétiques attaquent la capitale. Maléter a été arrêté dans la nuit, aux pourparlers sur leur retrait.

# source: Repeat it in every language
november_4-whirlwind-repeat_it_in_every_language-name = Le répéter dans toutes les langues

# source: Man the barricades
november_4-whirlwind-man_the_barricades-name = Aux barricades

# source: Kádár arrives
november_4-kadar_arrives-name = Kádár arrive

# source: The new government is brought to Parliament in Soviet armoured cars.
november_4-kadar_arrives-text = Le nouveau gouvernement est conduit au Parlement dans des blindés soviétiques.

# source: Promise no reprisals
november_4-kadar_arrives-promise_no_reprisals-name = Promettre qu'il n'y aura pas de représailles

# source: Raise a militia
november_4-kadar_arrives-raise_a_militia-name = Lever une milice

# source: The Central Workers' Council
november_4-the_central_council-name = Le Conseil ouvrier central

# source: Delegates from the factories of Greater Budapest meet in Újpest, and speak with one voice.
november_4-the_central_council-text = Les délégués des usines du Grand Budapest se réunissent à Újpest, et parlent d'une seule voix.

# source: Stay out
november_4-the_central_council-stay_out-name = Poursuivre la grève

# source: Draw the wages
november_4-the_central_council-draw_the_wages-name = Aller toucher la paie

# source: Nagy and his friends leave the Yugoslav embassy under a safe conduct, and are taken to Romania.
november_4-the_bus_from_the_embassy-text = Nagy et ses proches quittent l'ambassade de Yougoslavie avec un sauf-conduit, et sont emmenés en Roumanie.

# source: Tell the world
november_4-the_bus_from_the_embassy-tell_the_world-name = Le dire au monde

# source: Tell the factories
november_4-the_bus_from_the_embassy-tell_the_factories-name = Le dire aux usines

# source: The bus from the embassy
november_4-the_bus_from_the_embassy-name = L'autocar de l'ambassade

# source: The women's march
november_4-the_women_march-name = La marche des femmes

# source: A month after the attack, thousands of women walk to Heroes' Square with flowers for the dead.
november_4-the_women_march-text = Un mois après l'attaque, des milliers de femmes vont place des Héros, avec des fleurs pour les morts.

## map.fronde

# source: crossroads
crossroads-phrase = carrefour[s]

# source: stronghold[s]
stronghold-phrase = bastion[s]

# source: factory district[s]
industrial-phrase = quartier[s] d'usines

# source: way[s] into the city
gateway-phrase = entrée[s] de la ville

# source: Széna Square
szena-name = la place Széna
    .dans = sur la place Széna

# source: The diggings for the underground railway make a ready fort.
szena-text = Le chantier du métro fait un fort tout prêt.

# source: Bem Square
bem-name = la place Bem
    .dans = sur la place Bem

# source: A Polish general of 1848 stands here, near the end of the Margaret Bridge.
bem-text = Un général polonais de 1848 s'y dresse, près du pont Marguerite.

# source: Castle Hill
castle-name = la colline du Château
    .dans = sur la colline du Château

# source: the Technical University
university-name = l'Université technique
    .gender = f
    .dans = à l'Université technique

# source: The students' demands were drawn up here on the night of 22 October.
university-text = Les revendications des étudiants y ont été rédigées dans la nuit du 22 octobre.

# source: Móricz Square
moricz-name = la place Móricz
    .dans = sur la place Móricz

# source: The roads from the west come in here.
moricz-text = Les routes de l'ouest y aboutissent.

# source: Újpest
ujpest-name = Újpest
    .dans = à Újpest

# source: Kossuth Square
parliament-name = la place Kossuth
    .dans = sur la place Kossuth

# source: the Oktogon
oktogon-name = l'Oktogon
    .dans = à l'Oktogon

# source: The street signs say 7 November Square.
oktogon-text = Les plaques disent place du 7-Novembre.

# source: the City Park
city_park-name = le Bois-de-Ville
    .dans = au Bois-de-Ville

# source: the Astoria
astoria-name = l'Astoria
    .gender = m
    .dans = à l'Astoria

# source: Bródy Street
radio-name = la rue Bródy

# source: A narrow street behind the National Museum.
radio-text = Une rue étroite, derrière le Musée national.

# source: Baross Square
baross-name = la place Baross
    .dans = sur la place Baross

# source: The Eastern Station opens onto it.
baross-text = La gare de l'Est s'ouvre sur elle.

# source: the Corvin Passage
corvin-name = le passage Corvin
    .dans = au passage Corvin

# source: A cinema ringed by tall houses, where Üllői Road crosses the Great Boulevard.
corvin-text = Un cinéma cerné de hauts immeubles, là où l'avenue Üllői croise le Grand Boulevard.

# source: Ferencváros
ferencvaros-name = Ferencváros
    .dans = à Ferencváros

# source: Kőbánya
kobanya-name = Kőbánya
    .gender = m
    .dans = à Kőbánya

# source: Csepel
csepel-name = Csepel
    .dans = à Csepel

# source: The Party likes to call the island Red Csepel.
csepel-text = Le Parti aime appeler l'île Csepel la Rouge.

# source: the Radio
radio_house-name = la Radio

# source: Whoever has the studios speaks to the whole country.
radio_house-text = Qui a les studios parle à tout le pays.

# source: Parliament
parliament_house-name = le Parlement

# source: A red star stands on the dome.
parliament_house-text = Une étoile rouge surmonte le dôme.

# source: the Kilián Barracks
kilian_barracks-name = la caserne Kilián

# source: Its thick walls face the Corvin Passage across Üllői Road.
kilian_barracks-text = Ses murs épais font face au passage Corvin, de l'autre côté de l'avenue Üllői.

# source: the Central Prison
central_prison-name = la Prison centrale

# source: Budapest knows it as the Gyűjtő.
central_prison-text = Budapest l'appelle la Gyűjtő.

# source: the Csepel Works
csepel_works-name = l'usine de Csepel
    .gender = f

# source: The largest factory in the country.
csepel_works-text = La plus grande du pays.

## moscow.fronde

# source: Moscow's patience
patience-phrase = la patience de Moscou

# source: Moscow's patience rises by { $amount }
patience-more = la patience de Moscou monte de { $amount }

# source: Moscow's patience falls by { $amount }
patience-less = la patience de Moscou baisse de { $amount }

# source: Moscow's patience
patience-label = patience de Moscou

# source: when Moscow loses patience
overruled-phrase = quand Moscou perd patience

# source: Moscow's patience
moscows_patience-name = La patience de Moscou

# source: Each tank that is knocked out costs 1 of Moscow's patience, and the Regime's concessions cost some too. If none is left, Moscow acts over the Regime's head: a heavy column enters at { $kobanya }, bound for the district where the Revolution is strongest. Opinion moves { $overruled_opinion } toward the Revolution, Legitimacy falls by { $overruled_legitimacy }, and patience goes back to { $patience_restored }.
moscows_patience-text = Chaque char détruit coûte 1 de patience à Moscou, et les concessions du Régime en coûtent aussi. S'il n'en reste plus, Moscou passe par-dessus le Régime : une colonne lourde entre par { $kobanya }, en route vers le quartier où la Révolution est la plus forte. L'Opinion glisse de { $overruled_opinion } vers la Révolution, la Légitimité baisse de { $overruled_legitimacy }, et la patience revient à { $patience_restored }.

# source: Moscow sends a heavy column, over the Regime's head
lose_patience-phrase = Moscou envoie une colonne lourde, sans consulter le Régime

# source: Moscow has lost patience, and no longer asks what Budapest thinks.
lose_patience = Moscou a perdu patience, et ne demande plus l'avis de Budapest.

## news.fronde

# source: Carts of potatoes and geese come in, and the farmers will take nothing for them.
food_from_the_villages-text = Des charrettes de pommes de terre et d'oies arrivent, et les paysans refusent d'être payés.

# source: Feed the fighters
food_from_the_villages-feed_the_fighters-name = Nourrir les combattants

# source: Feed the queues
food_from_the_villages-feed_the_queues-name = Nourrir les files d'attente

# source: Let the carts pass
food_from_the_villages-let_the_carts_pass-name = Laisser passer les charrettes

# source: Stop the carts
food_from_the_villages-stop_the_carts-name = Arrêter les charrettes

# source: Food from the villages
food_from_the_villages-name = Des vivres de la campagne

# source: Fog on the Danube
fog_on_the_danube-name = Brouillard sur le Danube

# source: The drivers cannot see the end of their own guns.
fog_on_the_danube-text = Les conducteurs ne voient pas le bout de leur canon.

# source: Wait for it to lift
fog_on_the_danube-wait_for_it_to_lift-name = Attendre qu'il se lève

# source: Guide them on foot
fog_on_the_danube-guide_them_on_foot-name = Les guider à pied

# source: Radio Free Europe
radio_free_europe-name = Radio Europe libre

# source: Voices from Munich let their listeners believe that help will come.
radio_free_europe-text = Des voix de Munich laissent croire à leurs auditeurs que des secours viendront.

# source: Count on nobody
radio_free_europe-count_on_nobody-name = Ne compter sur personne

# source: Pass it on
radio_free_europe-pass_it_on-name = Répandre la nouvelle

# source: Blood from Warsaw
blood_from_warsaw-name = Du sang de Varsovie

# source: Poles are queuing to give blood for Budapest.
blood_from_warsaw-text = Les Polonais font la queue pour donner leur sang à Budapest.

# source: Thank them aloud
blood_from_warsaw-thank_them_aloud-name = Les remercier tout haut

# source: Open a ward
blood_from_warsaw-open_a_ward-name = Ouvrir une salle de soins

# source: The Presidium meets
the_presidium_meets-name = Le Présidium se réunit

# source: In the Kremlin they sit late, and change their minds more than once.
the_presidium_meets-text = Au Kremlin, on siège tard, et l'on change d'avis plus d'une fois.

# source: Report progress
the_presidium_meets-report_progress-name = Annoncer des progrès

# source: Report the worst
the_presidium_meets-report_the_worst-name = Annoncer le pire

## against_columns.fronde

# source: The walls between them were opened in the war, and the fighters come up behind the tanks.
go_through_the_cellars-text = Leurs murs ont été percés pendant la guerre, et les combattants surgissent derrière les chars.

# source: Go through the cellars
go_through_the_cellars-name = Passer par les caves

# source: The drivers have no maps, and someone is glad to show them the way.
turn_the_signposts-text = Les conducteurs n'ont pas de plan, et quelqu'un se fait un plaisir de les renseigner.

# source: Turn the signposts
turn_the_signposts-name = Tourner les panneaux

# source: Each street warns the next.
telephone_ahead-text = Chaque rue avertit la suivante.

# source: Telephone ahead
telephone_ahead-name = Prévenir par téléphone

# source: Tracks spin on soft soap, and the tank goes nowhere.
soap_the_cobbles-text = Les chenilles patinent sur le savon noir, et le char reste sur place.

# source: Soap the cobbles
soap_the_cobbles-name = Savonner les pavés

# source: halt { $c } for this turn
halt-phrase = immobilisez { $c } pour ce tour

# source: The engine grille is the place to aim for.
throw_petrol_bottles-text = Il faut viser la grille du moteur.

# source: Throw petrol bottles
throw_petrol_bottles-name = Lancer des bouteilles d'essence

# source: It is aimed down the boulevard, and there are few shells.
fire_the_gun-text = Il prend le boulevard en enfilade, et les obus sont rares.

# source: Fire the gun
fire_the_gun-name = Tirer au canon

# source: Let the first tank pass, and wait for the last.
lay_an_ambush-text = Laissez passer le premier char, et attendez le dernier.

# source: Lay an ambush
lay_an_ambush-name = Tendre une embuscade

# source: Pans and soup plates, upside down in rows.
lay_false_mines-text = Des poêles et des assiettes creuses, retournées et bien alignées.

# source: Lay false mines
lay_false_mines-name = Poser de fausses mines

# source: Someone climbs up with a flag, and explains in school Russian.
talk_to_the_crews-text = Quelqu'un grimpe avec un drapeau, et s'explique en russe d'écolier.

# source: A crew in { $target_district } opens its hatches, and will not go on.
talk_to_the_crews-do = Un équipage ouvre ses trappes dans { $target_district }, et n'ira pas plus loin.

# source: The hatches stay shut in { $target_district }.
talk_to_the_crews-do-2 = Les trappes restent fermées dans { $target_district }.

# source: Talk to the crews
talk_to_the_crews-name = Parler aux équipages

## law.fronde

# source: The exchange knows who has been ringing whom.
tap_the_telephones-text = Le central sait qui appelle qui.

# source: Tap the telephones
tap_the_telephones-name = Écouter les téléphones

# source: The safe conduct is worth nothing, as everyone will soon know.
invite_to_talks-text = Le sauf-conduit ne vaut rien, et tout le monde le saura bientôt.

# source: Invite to talks
invite_to_talks-name = Inviter à négocier

# source: A decree is pinned to the factory gate.
dissolve_a_council-text = Un décret est affiché à la grille de l'usine.

# source: Dissolve a council
dissolve_a_council-name = Dissoudre un conseil

# source: Water and tear gas clear a street, for a while.
turn_on_the_hoses-text = L'eau et les gaz lacrymogènes vident une rue, pour un temps.

# source: Turn on the hoses
turn_on_the_hoses-name = Ouvrir les lances

# source: Between dance records, the radio asks everyone to go home.
appeal_for_calm-text = Entre deux disques de danse, la radio prie chacun de rentrer chez soi.

# source: Appeal for calm
appeal_for_calm-name = Appeler au calme

# source: The transmitter is outside the city, and can be fed from elsewhere.
cut_the_studio_line-text = L'émetteur est hors de la ville, et peut être alimenté d'ailleurs.

# source: Cut the studio line
cut_the_studio_line-name = Couper la ligne des studios

# source: Recall Imre Nagy
recall_imre_nagy-name = Rappeler Imre Nagy

# source: The crowd has been calling for him all evening.
recall_imre_nagy-text = La foule l'a réclamé toute la soirée.

# source: Mistakes have been made, and will be looked into.
promise_reforms-text = Des erreurs ont été commises, et seront examinées.

# source: Promise reforms
promise_reforms-name = Promettre des réformes

# source: Reassure Moscow
reassure_moscow-name = Rassurer Moscou

# source: The ambassador, Yuri Andropov, is told that all is in hand.
reassure_moscow-text = On assure à l'ambassadeur, Iouri Andropov, que la situation est en main.

# source: Dismiss Gerő
dismiss_gero-name = Limoger Gerő

# source: Mikoyan and Suslov have come from Moscow, and do not stand by him.
dismiss_gero-text = Mikoïan et Souslov sont venus de Moscou, et ne le soutiennent pas.

# source: Disband the ÁVH
disband_the_avh-name = Dissoudre l'ÁVH

# source: It is what every delegation asks for first.
disband_the_avh-text = C'est la première demande de chaque délégation.

# source: The deadline has been put back several times already.
offer_an_amnesty-text = Le délai a déjà été repoussé plusieurs fois.

# source: Offer an amnesty
offer_an_amnesty-name = Offrir l'amnistie

# source: They can be left in a doorway, and no names are taken.
collect_the_rifles-text = On peut les laisser sous un porche, sans donner son nom.

# source: Collect the rifles
collect_the_rifles-name = Ramasser les fusils

# source: Soldiers who meet nobody cannot be won over.
confine_to_barracks-text = Des soldats qui ne voient personne ne se laissent pas gagner.

# source: Confine to barracks
confine_to_barracks-name = Consigner la troupe

# source: Those who clock in will be paid more, and get coal.
raise_wages-text = Ceux qui pointent seront mieux payés, et auront du charbon.

# source: Raise wages
raise_wages-name = Augmenter les salaires

# source: Kádár agrees with much that they say, and signs nothing.
bargain_with_the_councils-text = Kádár leur donne raison sur bien des points, et ne signe rien.

# source: Bargain with the councils
bargain_with_the_councils-name = Négocier avec les conseils

# source: The wire was taken down in the summer.
close_the_frontier-text = Les barbelés ont été retirés pendant l'été.

# source: Close the frontier
close_the_frontier-name = Fermer la frontière

# source: Every foreign station sounds like a sawmill.
jam_the_airwaves-text = Chaque station étrangère fait un bruit de scierie.

# source: Jam the airwaves
jam_the_airwaves-name = Brouiller les ondes

## revolution.fronde

# source: They go arm in arm, and people come down from the houses to join them.
march_together-text = Ils vont bras dessus, bras dessous, et l'on descend des immeubles pour les suivre.

# source: March together
march_together-name = Marcher ensemble

# source: The fighters walk their prisoner through the crowd, and let nobody touch him.
hand_over_for_trial-text = Les combattants font traverser la foule à leur prisonnier, et ne laissent personne le toucher.

# source: { $target } will not give himself up.
hand_over_for_trial-do = { $target } refuse de se rendre.

# source: Hand over for trial
hand_over_for_trial-name = Remettre à la justice

# source: The men who make the rifles know where they are kept.
open_the_arsenal-text = Ceux qui fabriquent les fusils savent où on les range.

# source: Open the arsenal
open_the_arsenal-name = Ouvrir l'arsenal

# source: Cables will not move Stalin. Cutting torches do, and leave the boots.
pull_down_the_statue-text = Les câbles ne font pas bouger Staline. Les chalumeaux y parviennent, et laissent les bottes.

# source: Pull down the statue
pull_down_the_statue-name = Abattre la statue

# source: From a plinth, a window or the roof of a tram.
read_out_the_points-text = Depuis un socle, une fenêtre ou le toit d'un tramway.

# source: Read out the points
read_out_the_points-name = Lire les points

# source: The flag has a hole in the middle, and everyone knows what it means.
cut_out_the_emblem-text = Le drapeau a un trou au milieu, et chacun sait ce que cela veut dire.

# source: Cut out the emblem
cut_out_the_emblem-name = Découper l'emblème

# source: They are asked whether they are Hungarians.
win_over_the_conscripts-text = On leur demande s'ils sont hongrois.

# source: { $target } looks straight ahead.
win_over_the_conscripts-do = { $target } regarde droit devant lui.

# source: Win over the conscripts
win_over_the_conscripts-name = Rallier les conscrits

# source: a percentage equal to Opinion
sympathy-phrase = un pourcentage égal à l'Opinion

# source: The officers listen longest to those who hold the most ground.
visit_the_barracks-text = Les officiers écoutent surtout ceux qui tiennent le plus de terrain.

# source: Visit the barracks
visit_the_barracks-name = Visiter les casernes

# source: Men in armbands go to Imre Nagy, and ask for less than their friends would like.
send_a_delegation-text = Des hommes à brassard vont trouver Imre Nagy, et demandent moins que ne voudraient leurs amis.

# source: Send a delegation
send_a_delegation-name = Envoyer une délégation

# source: The word goes round: not until the tanks have left.
keep_your_arms-text = Le mot d'ordre circule : pas avant le départ des chars.

# source: Keep your arms
keep_your_arms-name = Garder les armes

# source: Call a general strike
call_a_strike-name = Appeler à la grève générale

# source: Only the bakers and the hospitals are to work.
call_a_strike-text = Seuls les boulangers et les hôpitaux doivent travailler.

# source: One bag each, and something to keep the children asleep.
lead_families_west-text = Un sac chacun, et de quoi garder les enfants endormis.

# source: Lead families west
lead_families_west-name = Conduire des familles à l'ouest

# source: The teleprinter line to Vienna is still open.
wire_the_world-text = La ligne de téléscripteur vers Vienne est encore ouverte.

# source: Wire the world
wire_the_world-name = Câbler au monde

# source: For one hour, nobody in Budapest goes out of doors.
keep_the_silent_hour-text = Pendant une heure, personne ne sort dans Budapest.

# source: Keep the silent hour
keep_the_silent_hour-name = Observer l'heure de silence

## street.fronde

# source: A tram on its side, and the cobbles from under it.
raise_a_barricade-text = Un tramway couché, et les pavés qu'il avait dessous.

## with_columns.fronde

# source: A finger on a map, and a word on the wireless.
route_a_column-text = Un doigt sur un plan, et un mot à la radio.

# source: Route a column
route_a_column-name = Diriger une colonne

# source: Converge on a stronghold
converge-name = Converger sur un bastion

# source: They are to arrive from all sides at once.
converge-text = Elles doivent arriver de tous les côtés à la fois.

# source: the columns within two districts of { $d } that are bound elsewhere
within_call-phrase = les colonnes qui sont à deux quartiers au plus de { $d } et vont ailleurs

# source: The infantry climb on behind the turrets.
escort_a_column-text = L'infanterie monte derrière les tourelles.

# source: Escort a column
escort_a_column-name = Escorter une colonne

# source: the soldier joins the column, and rides with it from then on
ride_with-phrase = le soldat rejoint la colonne, et l'accompagne désormais

# source: Go at full speed
full_speed-name = Foncer

# source: The drivers are told to stop for nothing.
full_speed-text = Les conducteurs ont ordre de ne s'arrêter pour rien.

# source: Men go up the stairs before the tanks go down the street.
sweep_the_rooftops-text = Des hommes montent les escaliers avant que les chars ne descendent la rue.

# source: Sweep the rooftops
sweep_the_rooftops-name = Fouiller les toits

# source: The house fronts come down with them, and the city will not forget it.
shell_the_barricades-text = Les façades tombent avec elles, et la ville ne l'oubliera pas.

# source: Shell the barricades
shell_the_barricades-name = Canonner les barricades

# source: Make a show of force
show_of_force-name = Montrer sa force

# source: The turrets turn slowly toward each side street.
show_of_force-text = Les tourelles pivotent lentement vers chaque rue latérale.

# source: A tank is towed in and mended, and the crews are changed.
refit_a_column-text = Un char est remorqué et réparé, et les équipages sont relevés.

# source: Refit a column
refit_a_column-name = Remettre une colonne en état

# source: Each request tells Moscow that Budapest cannot manage.
ask_for_more_tanks-text = Chaque demande dit à Moscou que Budapest n'y arrive pas.

# source: Ask for more tanks
ask_for_more_tanks-name = Demander d'autres chars

# source: the columns that have entered the city
all_columns-phrase = les colonnes entrées en ville

# source: a column has entered the city
all_columns-some = une colonne est entrée en ville

## page.fronde

# source: { $tanks } in { $d }
post = { $tanks } dans { $d }

# source: { $c } in { $c_district }: { $c_tanks } tank[s], standing guard.
errand = { $c } dans { $c_district } : { $c_tanks } char[s], en faction.

# source: { $c } in { $c_district }: { $c_tanks } tank[s], one step from { $d }.
errand-2 = { $c } dans { $c_district } : { $c_tanks } char[s], à une étape de { $d }.

# source: { $c } in { $c_district }: { $c_tanks } tank[s], bound for { $c_bound_for }. Next: { $d }.
errand-3 = { $c } dans { $c_district } : { $c_tanks } char[s], en route vers { $c_bound_for }. Prochaine étape : { $d }.

# source: { $c } in { $c_district }: { $c_tanks } tank[s], with no way through.
errand-4 = { $c } dans { $c_district } : { $c_tanks } char[s], sans passage.

# source: Moscow and the columns
on_page = Moscou et les colonnes

# source: Tanks stopped (of { $tanks_for_a_ceasefire })
on_page-2 = Chars arrêtés (sur { $tanks_for_a_ceasefire })

# source: Tanks standing guard: { $posts }.
on_page-3 = Chars en faction : { $posts }.

# source: a column's next step
on_page-4 = prochaine étape d'une colonne

# source: Crossroads
on_page-5 = Carrefour

# source: Stronghold
on_page-6 = Bastion

# source: tanks coming
on_page-7 = chars en vue

# source: hatches shut
on_page-8 = trappes fermées

# source: false mines
on_page-9 = fausses mines

# source: Moscow's patience: { $patience }. Tanks stopped: { $tanks_stopped }.
on_board = Patience de Moscou : { $patience }. Chars arrêtés : { $tanks_stopped }.

# source: An enemy tally nears its goal. If it gets there, you can lose at once.
warning-text = Un compteur ennemi approche de son but. S'il l'atteint, vous pouvez perdre aussitôt.

## statuses.fronde

# source: The upper windows are open, in spite of the cold.
ambush-text = Les fenêtres des étages sont ouvertes, malgré le froid.

# source: Ambush
ambush-name = Embuscade
    .gender = f

# source: take two shots at { $c }
spring_on-phrase = tirez deux fois sur { $c }

# source: { $c } rolls into an ambush in { $c_district }.
spring_on = { $c } tombe dans une embuscade dans { $c_district }.

# source: the Revolution has an armed unit in { $d }
has_fighters-phrase = la Révolution a une unité armée dans { $d }

# source: the Revolution has no armed unit in { $d }
has_fighters-not = la Révolution n'a pas d'unité armée dans { $d }

# source: Through a driver's slit, a pan looks very like a mine.
false_mines-text = Par la fente du conducteur, une poêle ressemble fort à une mine.

# source: False mines
false_mines-name = Fausses mines
    .gender = f
    .number = plural

# source: The telephones still work, and every window has someone at it.
lookouts-text = Le téléphone marche encore, et il y a quelqu'un à chaque fenêtre.

# source: Lookouts
lookouts-name = Guetteurs
    .number = plural

# source: There are patrols again along the canal at Andau.
closed_frontier-text = Les patrouilles sont revenues le long du canal d'Andau.

# source: Closed frontier
closed_frontier-name = Frontière fermée
    .gender = f

## strategies.fronde

# source: Promise and hold the radio
promise_and_hold_the_radio-name = Promettre et tenir la Radio

# source: Barricade and read
barricade_and_read-name = Barricader et lire

# source: Concede everything
concede_everything-name = Tout concéder

# source: Ambush everywhere
ambush_everywhere-name = Des embuscades partout

# source: Buy off the strike
buy_off_the_strike-name = Acheter la fin de la grève

# source: Strike and hold szena
strike_and_hold_szena-name = Faire grève et tenir Széna

# source: Pay and dissolve
pay_and_dissolve-name = Payer et dissoudre

# source: Pay Kőbánya first
pay_kobanya_first-name = Payer Kőbánya d'abord

# source: Pay and listen in
pay_and_listen_in-name = Payer et écouter

# source: Collect and reassure
collect_and_reassure-name = Ramasser et rassurer

# source: Stop every tank
stop_every_tank-name = Arrêter tous les chars

# source: Riot and read
riot_and_read-name = Faire l'émeute et lire

# source: Mislead and strike
mislead_and_strike-name = Égarer les chars et faire grève

# source: Talk and keep your arms
talk_and_keep_your_arms-name = Parler et garder les armes

# source: Pay and reassure
pay_and_reassure-name = Payer et rassurer

# source: Pay once and bar the road
pay_once_and_bar_the_road-name = Payer une fois et barrer la route

## law.fronde

# source: Party speaker[s]
cadre-phrase = orateur[s] du Parti

# source: T-34s from garrisons in Hungary, whose crews have lived here for years.
tank_column-text = Des T-34 des garnisons de Hongrie, dont les équipages vivent ici depuis des années.

# source: Tank column
tank_column-name = Colonne de chars
    .gender = f
    .plural = Colonnes de chars

# source: Newer tanks from across the border, whose crews have been told that they will be fighting fascists.
heavy_column-text = Des chars plus récents, venus d'au-delà de la frontière, dont les équipages croient venir combattre des fascistes.

# source: Heavy column
heavy_column-name = Colonne lourde
    .gender = f
    .plural = Colonnes lourdes

# source: Soviet rifleman
motor_rifles-name = Fusilier soviétique
    .gender = m
    .plural = Fusiliers soviétiques

# source: He is nineteen, and a long way from home.
motor_rifles-text = Il a dix-neuf ans, et il est loin de chez lui.

# source: He walks ahead of the tracks, looking down.
sapper-text = Il marche devant les chenilles, les yeux au sol.

# source: Sapper
sapper-name = Sapeur

# source: Hungarian conscript
conscript-name = Conscrit hongrois
    .gender = m
    .number = singular
    .plural = Conscrits hongrois

# source: He has a cousin somewhere in that crowd.
conscript-text = Il a un cousin quelque part dans cette foule.

# source: ÁVH guard
security_guard-name = Garde de l'ÁVH
    .gender = m
    .plural = Gardes de l'ÁVH

# source: His blue collar tabs are the most feared thing in Hungary.
security_guard-text = Rien n'est plus redouté en Hongrie que ses pattes de col bleues.

# source: He joined to catch thieves.
policeman-text = Il s'est engagé pour arrêter des voleurs.

# source: Policeman
policeman-name = Policier

# source: Most houses have one.
informer-text = Presque chaque immeuble a le sien.

# source: Informer
informer-name = Indicateur

# source: Party speaker
agitator-name = Orateur du Parti
    .gender = m
    .plural = Orateurs du Parti

# source: The line has changed twice since he set out.
agitator-text = La ligne a changé deux fois depuis qu'il est sorti.

# source: Militiaman
padded_jacket-name = Milicien

# source: Kádár's new force is known by its padded jackets.
padded_jacket-text = On reconnaît la nouvelle force de Kádár à ses vestes matelassées.

# source: Ernő Gerő
gero-name = Ernő Gerő

# source: The First Secretary is just back from Belgrade, and in no mood to listen.
gero-text = Le premier secrétaire rentre de Belgrade, et n'est pas d'humeur à écouter.

# source: János Kádár
kadar-name = János Kádár
    .number = singular

# source: He has been in Rákosi's prisons and in Nagy's government, and will rule for more than thirty years.
kadar-text = Il a connu les prisons de Rákosi et le gouvernement de Nagy, et gouvernera plus de trente ans.

## revolution.fronde

# source: [person|people] who can speak Russian
speaks_russian-phrase = personne[s] parlant russe

# source: guide[s]
guide-phrase = guide[s]

# source: She has the sixteen points in her coat pocket.
student-text = Elle a les seize points dans la poche de son manteau.

# source: Student
student-name = Étudiante
    .gender = f

# source: He came straight from the shift, and brought his tools.
factory_hand-text = Il vient tout droit de l'atelier, avec ses outils.

# source: Factory hand
factory_hand-name = Ouvrier

# source: He once wrote odes to the plan, and means to make up for it.
writer-text = Il a écrit des odes au plan, et compte se racheter.

# source: Writer
writer-name = Écrivain

# source: A bicycle gets through where nothing else does.
courier-text = Un vélo passe là où rien d'autre ne passe.

# source: Courier
courier-name = Estafette
    .gender = f

# source: The army taught him how to stop a tank, from Soviet manuals.
insurgent-text = L'armée lui a appris à arrêter un char, dans des manuels soviétiques.

# source: Insurgent
insurgent-name = Insurgé

# source: He has torn the star from his cap.
rebel_soldier-text = Il a arraché l'étoile de son calot.

# source: Rebel soldier
rebel_soldier-name = Soldat rallié
    .gender = m
    .plural = Soldats ralliés

# source: They have one anti-tank gun, and move it by hand.
gun_crew-text = Ils ont un seul canon antichar, et le manœuvrent à bras.

# source: Gun crew
gun_crew-name = Équipe de pièce
    .gender = f
    .plural = Équipes de pièce

# source: She asks nobody which side he was on. Whoever is lost in an assault in her district, or next to it, is only wounded.
nurse-text = Elle ne demande à personne de quel côté il était. Quiconque tombe dans un assaut, dans son quartier ou à côté, n'est que blessé.

# source: Nurse
nurse-name = Infirmière
    .gender = f

# source: Free newspaper
free_paper-name = Journal libre
    .gender = m
    .plural = Journaux libres

# source: A single sheet, which no censor has read.
free_paper-text = Une seule feuille, qu'aucun censeur n'a lue.

# source: He brings food in from the villages, and does not go back empty.
lorry_driver-text = Il apporte des vivres de la campagne, et ne repart pas à vide.

# source: Lorry driver
lorry_driver-name = Camionneur

# source: Council delegate
delegate-name = Délégué du conseil
    .gender = m
    .plural = Délégués du conseil

# source: His workshop chose him, and can recall him.
delegate-text = Son atelier l'a choisi, et peut le révoquer.

# source: Gergely Pongrátz
pongratz-name = Gergely Pongrátz
    .number = singular

# source: One of several brothers at the Corvin Passage, and in the end its commander.
pongratz-text = L'un des frères Pongrátz du passage Corvin, dont il finit par prendre le commandement.

# source: János Szabó
szabo-name = János Szabó
    .number = singular

# source: A driver of nearly sixty, who leads the young fighters of Széna Square. He was executed in January 1957.
szabo-text = Un chauffeur de près de soixante ans, à la tête des jeunes combattants de la place Széna. Il fut exécuté en janvier 1957.

# source: Pál Maléter
maleter-name = Pál Maléter

# source: The colonel sent to retake the Kilián Barracks, who became the Revolution's Minister of Defence. He was executed with Imre Nagy in June 1958.
maleter-text = Le colonel envoyé reprendre la caserne Kilián, devenu ministre de la Défense de la Révolution. Il fut exécuté avec Imre Nagy en juin 1958.

# source: István Bibó
bibo-name = István Bibó

# source: The one minister who stayed in Parliament on 4 November, and wrote a declaration there.
bibo-text = Le seul ministre resté au Parlement le 4 novembre, où il rédigea une déclaration.

# source: Sándor Rácz
racz-name = Sándor Rácz
    .number = singular

# source: A toolmaker of twenty-three, who chairs the Central Workers' Council.
racz-text = Un outilleur de vingt-trois ans, qui préside le Conseil ouvrier central.

## works.fronde

# source: A stencil, a drum and a night's turning.
duplicator-text = Un stencil, un tambour et une nuit de manivelle.

# source: Duplicator
duplicator-name = Ronéo
    .gender = f

# source: Workers' council
workers_council-name = Conseil ouvrier
    .gender = m
    .plural = Conseils ouvriers

# source: Elected on the shop floor, by a show of hands.
workers_council-text = Élu dans l'atelier, à main levée.

# source: Leaflets in Russian
leaflets_in_russian-name = Tracts en russe
    .gender = m
    .number = plural

# source: They tell the crews which city this is, and who lives in it.
leaflets_in_russian-text = Ils disent aux équipages quelle est cette ville, et qui l'habite.

# source: The petrol pump
petrol_pump-name = La pompe à essence

# source: There is one behind the Corvin cinema, and its tank is full.
petrol_pump-text = Il y en a une derrière le cinéma Corvin, et sa cuve est pleine.

# source: Sandbags, a brazier, and a man who asks for papers.
checkpoint-text = Des sacs de sable, un brasero, et un homme qui demande les papiers.

# source: Checkpoint
checkpoint-name = Poste de contrôle
    .gender = m
    .plural = Postes de contrôle

# source: Someone has to be there when people come to ask for coal.
party_office-text = Il faut bien quelqu'un quand les gens viennent demander du charbon.

# source: Party office
party_office-name = Permanence du Parti
    .gender = f
    .plural = Permanences du Parti

# source: Until they come, the drivers have to ask the way.
street_maps-text = En les attendant, les conducteurs doivent demander leur chemin.

# source: Street maps
street_maps-name = Plans de la ville
    .gender = m
    .number = plural

# source: Buttoned up
closed_hatches-name = Trappes fermées
    .gender = f
    .number = plural

# source: Spare fuel comes off the decks, and nobody rides with his head out.
closed_hatches-text = On retire les bidons des plages arrière, et plus personne ne roule tête dehors.
