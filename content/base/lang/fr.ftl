### Traduction écrite par un modèle.

## advice.fronde

# source: hint[s]
hint-phrase = conseil[s]

# source: rule[s]
rule-phrase = règle[s]
    .gender = f

# source: Step { $number } of { $total }
step_title = Étape { $number } sur { $total }

# source: Hint: { $h_text }
show_hints = Conseil : { $h_text }

# source: { $step_title_us }: { $step_text }
show_hints-2 = { $step_title_us } : { $step_text }

## arrests.fronde

# source: the prisoners
prisoners-phrase = les prisonniers

# source: { $value } [is|are] in prison
prisoners-is = { $value } [est|sont] en prison

# source: { $value } [is|are] not in prison
prisoners-not = { $value } [n'est|ne sont] pas en prison

# source: in prison
prisoners-with = en prison

# source: there is no prisoner
prisoners-none = les prisons sont vides

# source: there is a prisoner
prisoners-some = les prisons ne sont pas vides

# source: when { $unit } [is|are] arrested
arrested-phrase = à l'arrestation de { $unit }

# source: when { $unit } [is|are] freed
released-phrase = à la libération de { $unit }

# source: after a raid by { $side } in { $district }
raided-phrase = après une descente de { $side } dans { $district }

# source: the nearest prison to { $d } that { $s } [holds|hold]
nearest_prison-phrase = la prison de { $s } la plus proche de { $d }

# source: the number of arrests in a raid by { $s } in { $d }
raid_arrests-phrase = le nombre d'arrestations d'une descente de { $s } dans { $d }

# source: arrest { $u }
arrest-phrase = arrêtez { $u }

# source: { $u } [is|are] arrested in { $u_district }.
arrest = Arrestation dans { $u_district } : { $u }.

# source: put { $u } in prison
jail-phrase = emprisonnez { $u }

# source: in prison
jail-with = en prison

# source: free { $u }
release-phrase = libérez { $u }

# source: { $u } [walks|walk] free in { $u_district }.
release = Libération dans { $u_district } : { $u }.

# source: { $s } [makes|make] a raid in { $d }
raid-phrase = { $s } [fait|font] une descente dans { $d }

# source: The raid on { $d } finds nothing.
raid = La descente dans { $d } ne donne rien.

# source: the prisoners of { $s } leave { $prison }
free_prisoners-phrase = les prisonniers de { $s } quittent { $prison }

## assaults.fronde

# source: when { $attacker } [makes|make] an assault and { $victor } [wins|win] it in { $district }
assaulted-phrase = quand { $attacker } [donne|donnent] l'assaut et que { $victor } [l'emporte|l'emportent] dans { $district }

# source: the Strength of { $fighters }
force-phrase = la Force de { $fighters }

# source: the attack of { $s } in { $d }
attack-phrase = l'attaque de { $s } dans { $d }

# source: { $amount } more Strength for { $s } when attacking in { $d }
attack-more = { $amount } de Force en plus pour { $s } en attaque dans { $d }

# source: { $amount } less Strength for { $s } when attacking in { $d }
attack-less = { $amount } de Force en moins pour { $s } en attaque dans { $d }

# source: the defence of { $s } in { $d }
defence-phrase = la défense de { $s } dans { $d }

# source: { $amount } more Strength for { $s } when defending in { $d }
defence-more = { $amount } de Force en plus pour { $s } en défense dans { $d }

# source: { $amount } less Strength for { $s } when defending in { $d }
defence-less = { $amount } de Force en moins pour { $s } en défense dans { $d }

# source: the cover of { $s } in { $d }
cover-phrase = le couvert de { $s } dans { $d }

# source: { $amount } more Strength for { $s } in an assault in { $d }
cover-more = { $amount } de Force en plus pour { $s } lors d'un assaut dans { $d }

# source: { $amount } less Strength for { $s } in an assault in { $d }
cover-less = { $amount } de Force en moins pour { $s } lors d'un assaut dans { $d }

# source: the number of units lost in an assault
assault_losses-phrase = le nombre d'unités perdues dans un assaut

# source: the chance of assassinating { $target }
assassination_chance-phrase = la probabilité d'assassiner { $target }

# source: { $s } [makes|make] an assault in { $d }
assault-phrase = { $s } [donne|donnent] l'assaut dans { $d }

# source: { $victor } [wins|win] the fight for { $d }.
assault = { $victor } [l'emporte|l'emportent] dans { $d }.

# source: kill { $u }, or wound it if it is a leader
defeat-phrase = tuez { $u }, ou mettez cette unité hors de combat si c'est un chef

# source: try to assassinate { $target }
assassinate-phrase = tentez d'assassiner { $target }

# source: An attempt on { $target } fails.
assassinate = Attentat manqué : { $target }.

## board.fronde

# source: District\tIncome\tBorders
on_guide = Quartier\tRevenu\tVoisins

# source: A side takes a district at { $control_influence } influence. One rises by itself at { $uprising_unrest } unrest.
on_guide-2 = Un camp prend un quartier à { $control_influence } d'influence. Un quartier se soulève de lui-même à { $uprising_unrest } d'agitation.

# source: From { $alert_heat } Heat { $law } [has|have] more AP; at { $crackdown_heat } it cracks down.
on_guide-3 = À partir de { $alert_heat } de Chaleur, { $law } [a|ont] plus de Points d'action ; à { $crackdown_heat }, c'est la répression.

# source: Under { $coup_legitimacy } Legitimacy { $law } [risks|risk] a coup.
on_guide-4 = Sous { $coup_legitimacy } de Légitimité, { $law } [risque|risquent] un coup d'État.

# source: { $level }: turn { $turn } of { $level_turns }
show_gauges = { $level } : tour { $turn } sur { $level_turns }

# source: Heat { $heat }, Legitimacy { $legitimacy }, Opinion { $opinion }
show_gauges-2 = Chaleur { $heat }, Légitimité { $legitimacy }, Opinion { $opinion }

# source: ; { $list_s_upgrades }
show_gauges-3 = { " " }; { $list_s_upgrades }

# source: (you)
show_gauges-4 = (vous)

# source: { $s }{ $you }:\t{ $s_ap } AP, { $s_money } money, Authority { $s_authority }{ $upgrades }
show_gauges-5 = { $s }{ $you } :\t{ $s_ap } PA, { $s_money } d'argent, Autorité { $s_authority }{ $upgrades }

# source: Each turn you take in { $total_income_us } and pay { $total_upkeep_us }.
show_gauges-6 = À chaque tour, vous recevez { $total_income_us } et payez { $total_upkeep_us }.

# source: { $s }:\t{ $s_money } money, Authority { $s_authority }{ $upgrades }
show_side_without_ap = { $s } :\t{ $s_money } d'argent, Autorité { $s_authority }{ $upgrades }

# source: District\tHeld by\tInfluence\tUnrest\tWhat is there
show_map = Quartier\tTenu par\tInfluence\tAgitation\tCe qui s'y trouve

# source: you
show_map-2 = vous

# source: enemy
show_map-3 = l'adversaire

# source: barricades: { $d_barricades }
show_map-4 = barricades : { $d_barricades }

# source: yours
show_map-5 = à vous

# source: enemy
show_map-6 = à l'adversaire

# source: \t\t\t\t{ $title }: { $joined_people_premises }
show_forces = \t\t\t\t{ $title } : { $joined_people_premises }

# source: (hidden)
hidden_text = (unité cachée)

# source: { $one }; { $other }
joined = { $one } ; { $other }

# source: { $amount } for { $revolution }
leaning_text = { $amount } pour { $revolution }

# source: { $against } for { $law }
leaning_text-2 = { $against } pour { $law }

# source: Faction\tSide\tMood\tLoyalty\tPower
show_factions = Faction\tCamp\tHumeur\tLoyauté\tPuissance

# source: { $p }\tneutral\tleaning: { $leaning_text_p_leaning }
show_factions-2 = { $p }\tneutre\tpenchant : { $leaning_text_p_leaning }

# source: News: { $n }. { $n_text }
show_commitments = Nouvelle : { $n }. { $n_text }

# source: In prison: { $u }, at { $prison }
show_commitments-2 = En prison : { $u }, à { $prison }

# source: In prison: { $u }
show_commitments-3 = En prison : { $u }

# source: Wounded: { $u } ({ $turns_text_u_turns_to_heal })
show_commitments-4 = Hors de combat : { $u } ({ $turns_text_u_turns_to_heal })

# source: In force: { $r_type } ({ $turns_text_r_turns }). { $rules_of_r }
show_commitments-5 = En vigueur : { $r_type } ({ $turns_text_r_turns }). { $rules_of_r }

# source: Demand from { $d_faction }: { $d } ({ $turns_text_turns_to_answer_d })
show_commitments-6 = Exigence de { $d_faction } : { $d } ({ $turns_text_turns_to_answer_d })

# source: Promise to { $p_faction }: { $p } ({ $turns_text_p_turns }). { $rules_of_p }
show_commitments-7 = Promesse faite à { $p_faction } : { $p } ({ $turns_text_p_turns }). { $rules_of_p }

# source: last turn
turns_text = dernier tour

# source: { $turns } turns left
turns_text-2 = encore { $turns } tours

# source: For a star
show_objectives = Pour une étoile

# source: You win
show_objectives-2 = Vous gagnez

# source: They win
show_objectives-3 = L'adversaire gagne

# source: [{ $min_o_turns_held_o_streak } of { $o_streak } turns]
show_objectives-4 = ({ $min_o_turns_held_o_streak } sur { $o_streak } tours)

# source: { $whose }: { $o }{ $progress }. { $rules_of_o }
show_objectives-5 = { $whose } : { $o }{ $progress }. { $rules_of_o }

# source: If time runs out with no winner, { $level_ties_to } [wins|win].
show_objectives-6 = Si le temps s'écoule sans vainqueur, { $level_ties_to } [gagne|gagnent].

# source: { $u } in { $u_district }{ $hidden_text_u }
label_unit = { $u } dans { $u_district }{ $hidden_text_u }

# source: { $b } in { $b_district }
label_building = { $b } dans { $b_district }

## demands.fronde

# source: demand[s]
demand-phrase = exigence[s]
    .gender = f

# source: the faction of { $self }
demand-faction-phrase = la faction de { $self }

# source: from { $value }
demand-faction-with = de { $value }

# source: faction
demand-faction-label = faction

# source: the deadline of { $self }
demand-deadline-phrase = le délai de { $self }

# source: turns to answer
demand-deadline-label = tours pour répondre

# source: { $self } can be raised
demand-requires-phrase = { $self } peut être formulée

# source: it is raised only if { $value }
demand-requires-rule = elle n'est formulée que si { $value }

# source: it is raised only when a rule brings it
demand-requires-never = elle n'est formulée que lorsqu'une règle l'amène

# source: { $self } can be granted
demand-may_grant-phrase = { $self } peut être accordée

# source: it can be granted only if { $value }
demand-may_grant-rule = elle ne peut être accordée que si { $value }

# source: it cannot be granted
demand-may_grant-never = elle ne peut pas être accordée

# source: “{ $self }” awaits an answer
demand-open-phrase = l'exigence « { $self } » attend une réponse

# source: “{ $self }” awaits no answer
demand-open-not = l'exigence « { $self } » n'attend pas de réponse

# source: awaiting an answer
demand-open-with = en attente

# source: your side
demand-us-phrase = votre camp

# source: if it is granted
demand-granted-phrase = si elle est accordée

# source: if it is refused
demand-refused-phrase = si elle est refusée

# source: promise[s]
promise-phrase = promesse[s]
    .gender = f

# source: the faction of { $self }
promise-faction-phrase = la faction de { $self }

# source: to { $value }
promise-faction-with = faite à { $value }

# source: faction
promise-faction-label = faction

# source: the deadline of { $self }
promise-deadline-phrase = le délai de { $self }

# source: turns to keep it
promise-deadline-label = tours pour la tenir

# source: { $self } [is|are] kept
promise-goal-phrase = { $self } est tenue

# source: it is kept when { $value }
promise-goal-rule = pour la tenir : { $value }

# source: your side
promise-us-phrase = votre camp

# source: if it is kept
promise-kept-phrase = si elle est tenue

# source: if it is broken
promise-broken-phrase = si elle est rompue

# source: when { $demand } is raised
demand_raised-phrase = quand { $demand } est formulée

# source: when { $demand } is granted
demand_granted-phrase = quand { $demand } est accordée

# source: when { $demand } is refused
demand_refused-phrase = quand { $demand } est refusée

# source: when { $promise } is made
promise_made-phrase = quand { $promise } est faite

# source: when { $promise } is kept
promise_kept-phrase = quand { $promise } est tenue

# source: when { $promise } is broken
promise_broken-phrase = quand { $promise } est rompue

# source: the demand “{ $d }” is raised
raise-phrase = l'exigence « { $d } » est formulée

# source: A demand from { $d_faction }: { $d }.
raise = Une exigence de { $d_faction } : { $d }.

# source: a demand is granted: { $d }
grant_demand-phrase = exigence accordée : { $d }

# source: { $d_faction_side } [grants|grant] the demand: { $d }.
grant_demand = { $d_faction_side } [accorde|accordent] l'exigence : { $d }.

# source: a demand is refused: { $d }
refuse_demand-phrase = exigence refusée : { $d }

# source: { $d_faction_side } [refuses|refuse] the demand: { $d }.
refuse_demand = { $d_faction_side } [refuse|refusent] l'exigence : { $d }.

# source: the promise “{ $p }” is pending
is_pledged-phrase = la promesse « { $p } » est en cours

# source: the promise “{ $p }” is not pending
is_pledged-not = la promesse « { $p } » n'est pas en cours

# source: the promise “{ $p }” is made
pledge-phrase = la promesse « { $p } » est faite

# source: { $p_faction_side } [makes|make] a promise to { $p_faction }: { $p }.
pledge = { $p_faction_side } [fait|font] une promesse à { $p_faction } : { $p }.

# source: To be kept within { $p_deadline } turn[s]. { $rules_of_p }
pledge-2 = À tenir en { $p_deadline } tour[s] au plus. { $rules_of_p }

# source: a promise is kept: { $p }
keep_promise-phrase = promesse tenue : { $p }

# source: A promise is kept: { $p }.
keep_promise = Une promesse est tenue : { $p }.

# source: a promise is broken: { $p }
break_promise-phrase = promesse rompue : { $p }

# source: A promise is broken: { $p }.
break_promise = Une promesse est rompue : { $p }.

## districts.fronde

# source: district[s]
district-phrase = quartier[s]

# source: the neighbours of { $self }
district-borders-phrase = les voisins de { $self }

# source: { $value } [borders|border] { $self }
district-borders-is = { $value } [touche|touchent] { $self }

# source: { $value } [does|do] not border { $self }
district-borders-not = { $value } ne [touche|touchent] pas { $self }

# source: next to { $self }
district-borders-with = à côté de { $self }

# source: not next to { $self }
district-borders-without = à l'écart de { $self }

# source: the keywords of { $self }
district-tags-phrase = les mots-clés de { $self }

# source: keywords
district-tags-label = mots-clés

# source: { $self } [reveals|reveal] those who enter
district-reveals-phrase = { $self } [révèle|révèlent] ceux qui y entrent

# source: { $self } [reveals|reveal] nobody
district-reveals-not = { $self } ne [révèle|révèlent] personne

# source: hidden units that enter it are revealed
district-reveals-rule = les unités cachées qui y entrent sont révélées

# source: the units in { $self }
district-units-phrase = les unités dans { $self }

# source: { $value } [is|are] in { $self }
district-units-is = { $value } se [trouve|trouvent] dans { $self }

# source: { $value } [is|are] not in { $self }
district-units-not = { $value } ne se [trouve|trouvent] pas dans { $self }

# source: in { $self }
district-units-with = dans { $self }

# source: outside { $self }
district-units-without = hors de { $self }

# source: the buildings in { $self }
district-buildings-phrase = les bâtiments dans { $self }

# source: in { $self }
district-buildings-with = dans { $self }

# source: unrest in { $self }
district-unrest-phrase = l'agitation dans { $self }

# source: { $amount } more unrest in { $self }
district-unrest-more = l'agitation monte de { $amount } dans { $self }

# source: { $amount } less unrest in { $self }
district-unrest-less = l'agitation baisse de { $amount } dans { $self }

# source: unrest
district-unrest-label = agitation

# source: influence in { $self }
district-influence-phrase = l'influence dans { $self }

# source: { $amount } influence for { $side } in { $self }
district-influence-toward = { $side } [gagne|gagnent] { $amount } d'influence dans { $self }

# source: influence
district-influence-label = influence

# source: the holder of { $self }
district-holder-phrase = le camp qui tient { $self }

# source: { $value } [holds|hold] { $self }
district-holder-is = { $value } [tient|tiennent] { $self }

# source: { $value } [does|do] not hold { $self }
district-holder-not = { $value } ne [tient|tiennent] pas { $self }

# source: nobody holds { $self }
district-holder-none = personne ne tient { $self }

# source: a side holds { $self }
district-holder-some = un camp tient { $self }

# source: held by { $value }
district-holder-with = aux mains de { $value }

# source: not held by { $value }
district-holder-without = hors du contrôle de { $value }

# source: hold { $self }
district-holder-aim = tenir { $self }

# source: held by
district-holder-label = aux mains de

# source: the number of barricades in { $self }
district-barricades-phrase = le nombre de barricades dans { $self }

# source: there is no barricade in { $self }
district-barricades-none = il n'y a aucune barricade dans { $self }

# source: { $amount } barricade[s] or more stand[s|] in { $self }
district-barricades-least = il y a au moins { $amount } barricade[s] dans { $self }

# source: { $amount } more barricade[s] in { $self }
district-barricades-more = { $amount } barricade[s] de plus dans { $self }

# source: { $amount } barricade[s] fewer in { $self }
district-barricades-less = { $amount } barricade[s] de moins dans { $self }

# source: barricades
district-barricades-label = barricades

# source: the income of { $self }
district-income-phrase = le revenu de { $self }

# source: income
district-income-label = revenu

# source: landmark[s]
landmark-phrase = lieu[x] marquant[s]

# source: the district of { $self }
landmark-district-phrase = le quartier de { $self }

# source: { $self } [stands|stand] in { $value }
landmark-district-is = { $self } se trouve dans { $value }

# source: in { $value }
landmark-district-with = dans { $value }

# source: district
landmark-district-label = quartier

# source: { $self } [is|are] a prison
landmark-prison-phrase = { $self } est une prison

# source: { $self } [is|are] not a prison
landmark-prison-not = { $self } n'est pas une prison

# source: with a prison
landmark-prison-with = servant de prison

# source: it is a prison: the side that takes it frees its own people held there
landmark-prison-rule = c'est une prison : le camp qui la prend libère les siens qui y sont détenus

# source: its holder
landmark-us-phrase = le camp qui tient ce lieu

# source: each turn
landmark-held-phrase = à chaque tour

# source: when it is taken
landmark-taken-phrase = quand ce lieu est pris

# source: when { $side } [takes|take] { $district }
captured-phrase = quand { $side } [prend|prennent] { $district }

# source: { $s } can recruit and build in { $d }
is_open_to-phrase = { $s } [peut|peuvent] recruter et bâtir dans { $d }

# source: { $s } can neither recruit nor build in { $d }
is_open_to-not = { $s } ne [peut|peuvent] ni recruter ni bâtir dans { $d }

# source: not held by the enemy of { $s }
is_open_to-with = hors du contrôle de l'adversaire de { $s }

# source: the distance from { $from } to { $to }
distance-phrase = la distance entre { $from } et { $to }

# source: the distance from { $from } to { $to } by way of { $open }
distance_through-phrase = la distance entre { $from } et { $to } en passant par { $open }

# source: cut the border between { $a } and { $b }
cut-phrase = coupez le passage entre { $a } et { $b }

# source: { $a } no longer [borders|border] { $b }.
cut = { $a } et { $b } ne se touchent plus.

# source: open a border between { $a } and { $b }
join-phrase = ouvrez un passage entre { $a } et { $b }

# source: { $a } now [borders|border] { $b }.
join = { $a } et { $b } se touchent désormais.

# source: holding { $from } brings influence in { $to }
spills_over-phrase = tenir { $from } apporte de l'influence dans { $to }

# source: holding { $from } brings no influence in { $to }
spills_over-not = tenir { $from } n'apporte aucune influence dans { $to }

# source: the influence gained by { $s } each turn in { $d }
presence-phrase = l'influence que { $s } [gagne|gagnent] à chaque tour dans { $d }

# source: { $amount } more influence a turn for { $s } in { $d }
presence-more = { $s } [gagne|gagnent] { $amount } d'influence de plus par tour dans { $d }

# source: { $amount } less influence a turn for { $s } in { $d }
presence-less = { $s } [gagne|gagnent] { $amount } d'influence de moins par tour dans { $d }

# source: the influence from the districts next to { $d } that { $s } [holds|hold]
pull_of_neighbours-phrase = l'influence des quartiers voisins de { $d } que { $s } [tient|tiennent]

# source: the pull of Opinion (1 for each { $opinion_per_influence } points from { $even_opinion })
opinion_influence-phrase = la poussée de l'Opinion (1 par tranche de { $opinion_per_influence } points d'écart à { $even_opinion })

# source: the drift of influence in { $d }
influence_drift-phrase = la dérive de l'influence dans { $d }

# source: { $amount } more influence a turn for { $side } in { $d }
influence_drift-toward = { $side } [gagne|gagnent] { $amount } d'influence de plus par tour dans { $d }

# source: influence drifts
move_influence-phrase = l'influence évolue

# source: districts change hands
change_hands-phrase = des quartiers changent de mains

# source: { $s } [takes|take] { $d }
capture-phrase = { $s } [prend|prennent] { $d }

# source: { $s } [takes|take] { $d }.
capture = { $s } [prend|prennent] { $d }.

## factions.fronde

# source: devoted
Mood-devoted = faction dévouée
    .est = est dévouée
    .pas = pas dévouée

# source: loyal
Mood-loyal = faction loyale
    .est = est loyale
    .pas = pas loyale

# source: restless
Mood-restless = faction agitée
    .est = est agitée
    .pas = pas agitée

# source: rebellious
Mood-rebellious = faction rebelle
    .est = est rebelle
    .pas = pas rebelle

# source: faction[s]
faction-phrase = faction[s]
    .gender = f

# source: the mood of { $self }
faction-mood-phrase = l'humeur de { $self }

# source: the side of { $self }
faction-side-phrase = le camp de { $self }

# source: { $value } [has|have] the support of { $self }
faction-side-is = { $value } [a|ont] le soutien de { $self }

# source: { $value } [does|do] not have the support of { $self }
faction-side-not = { $value } [n'a|n'ont] pas le soutien de { $self }

# source: of { $value }
faction-side-with = de { $value }

# source: of the enemy of { $value }
faction-side-without = de l'adversaire de { $value }

# source: side
faction-side-label = camp

# source: the loyalty of { $self }
faction-loyalty-phrase = la loyauté de { $self }

# source: { $amount } more loyalty for { $self }
faction-loyalty-more = la loyauté de { $self } monte de { $amount }

# source: { $amount } less loyalty for { $self }
faction-loyalty-less = la loyauté de { $self } baisse de { $amount }

# source: loyalty
faction-loyalty-label = loyauté

# source: the power of { $self }
faction-power-phrase = la puissance de { $self }

# source: { $amount } more power for { $self }
faction-power-more = la puissance de { $self } monte de { $amount }

# source: { $amount } less power for { $self }
faction-power-less = la puissance de { $self } baisse de { $amount }

# source: power
faction-power-label = puissance

# source: secession has taken { $self }
faction-seceded-phrase = la sécession a emporté { $self }

# source: there has been no secession by { $self }
faction-seceded-not = aucune sécession de { $self } n'a eu lieu

# source: gone by secession
faction-seceded-with = ayant fait sécession

# source: still in the fight
faction-seceded-without = encore en lice

# source: its side
faction-us-phrase = son camp

# source: each turn that it is devoted
faction-devoted-phrase = à chaque tour où cette faction est dévouée

# source: each turn that it is rebellious
faction-rebellious-phrase = à chaque tour où cette faction est rebelle

# source: when it secedes
faction-secede-phrase = quand cette faction fait sécession

# source: on the secession of { $faction }
has_seceded-phrase = à la sécession de { $faction }

# source: on the defection of { $faction }
defected-phrase = au changement de camp de { $faction }

# source: the mood at { $loyalty } loyalty
mood_at-phrase = l'humeur à { $loyalty } de loyauté

# source: the number of Action Points that Authority gives { $s }
ap_from_authority-phrase = le nombre de Points d'action que l'Autorité donne à { $s }

# source: the resting loyalty of { $f }
loyalty_target-phrase = la loyauté d'équilibre de { $f }

# source: the resting power of { $f }
power_target-phrase = la puissance d'équilibre de { $f }

# source: the chance of a secession by { $f }
secession_chance-phrase = le risque de sécession de { $f }

# source: the factions have their turn
let_factions_act-phrase = les factions évoluent et agissent

# source: a faction secedes: { $f }
break_away-phrase = une faction fait sécession : { $f }

# source: { $f_side } [loses|lose] { $f } for good.
break_away = { $f_side } [perd|perdent] { $f } pour de bon.

# source: make { $f } change sides
defect-phrase = faites changer de camp { $f }

# source: { $f_side } [wins|win] over { $f }.
defect = { $f_side } [rallie|rallient] { $f }.

## heat.fronde

# source: the number of coups so far
coups-phrase = le nombre de coups d'État survenus

# source: coups
coups-label = coups d'État

# source: after a crackdown
crackdown-phrase = après une vague de répression

# source: when there is a coup
coup-phrase = lors d'un coup d'État

# source: the number of Action Points that Heat gives { $s }
ap_from_heat-phrase = le nombre de Points d'action que la Chaleur donne à { $s }

# source: the chance of a coup
coup_chance-phrase = le risque de coup d'État

# source: Heat takes its course
feel_heat-phrase = la Chaleur suit son cours

# source: the crackdown falls
crack_down-phrase = la répression s'abat

# source: { $law } [cracks|crack] down.
crack_down = { $law } [lance|lancent] une vague de répression.

# source: a coup threatens
risk_coup-phrase = un coup d'État menace

# source: There is a coup against { $law }.
risk_coup = Un coup d'État éclate contre { $law }.

## hiding.fronde

# source: when { $unit } [is|are] revealed
revealed-phrase = quand on découvre { $unit }

# source: when { $unit } [hides|hide]
went_hidden-phrase = quand { $unit } se [cache|cachent]

# source: { $u } [is|are] seen by { $s }
is_seen_by-phrase = { $u } [est|sont] visible[s] de { $s }

# source: { $u } [is|are] not seen by { $s }
is_seen_by-not = { $u } [n'est|ne sont] pas visible[s] de { $s }

# source: seen by { $s }
is_seen_by-with = en vue de { $s }

# source: unseen by { $s }
is_seen_by-without = hors de la vue de { $s }

# source: the search skill of { $s } in { $d }
search_skill-phrase = le flair de { $s } dans { $d }

# source: the chance of finding { $u }
search_chance-phrase = la probabilité de découvrir { $u }

# source: make { $u } lie low
lay_low-phrase = faites faire profil bas à { $u }

# source: hide { $u }
hide-phrase = cachez { $u }

# source: in hiding
hide-with = dans la clandestinité

# source: { $u } [goes|go] into hiding in { $u_district }.
hide = { $u } se [cache|cachent] dans { $u_district }.

# source: reveal { $u }
reveal-phrase = révélez { $u }

# source: in the open
reveal-with = à découvert

# source: { $u } [is|are] seen in { $u_district }.
reveal = Présence repérée dans { $u_district } : { $u }.

# source: { $s } [searches|search] for hidden enemies in { $d }
search-phrase = { $s } [cherche|cherchent] les unités cachées dans { $d }

# source: for { $wiretap_turns } turn[s], { $s } [sees|see] the hidden enemies in { $d }
wiretap-phrase = pendant { $wiretap_turns } tour[s], { $s } [voit|voient] les unités cachées dans { $d }

# source: Nothing in { $d } is hidden from you for now.
wiretap = Pour l'instant, rien ne vous échappe dans { $d }.

## levels.fronde

# source: chapter[s]
chapter-phrase = chapitre[s]

# source: level[s]
level-phrase = niveau[x]

# source: the number of turns of the level
level-turns-phrase = le nombre de tours du niveau

# source: turns
level-turns-label = tours

# source: the side that wins a tie
level-ties_to-phrase = le camp qui gagne en cas d'égalité

# source: ties go to
level-ties_to-label = en cas d'égalité, victoire de

# source: the level after { $self }
level-next-phrase = le niveau qui suit { $self }

# source: next level
level-next-label = niveau suivant

# source: at the start
level-start-phrase = au départ

# source: this level follows on from the last
is_sequel-phrase = ce niveau fait suite au précédent

# source: this level is played by itself
is_sequel-not = ce niveau se joue seul

# source: at once
Judged-at_once = aussitôt

# source: at end
Judged-at_end = à la fin

# source: objective[s]
objective-phrase = objectif[s]

# source: the side of { $self }
objective-side-phrase = le camp de { $self }

# source: side
objective-side-label = camp

# source: the goal of { $self } is met
objective-goal-phrase = l'objectif « { $self } » est rempli

# source: the goal of { $self } is not met
objective-goal-not = l'objectif « { $self } » n'est pas rempli

# source: it is met when { $value }
objective-goal-rule = condition : { $value }

# source: when { $self } [is|are] judged
objective-judged-phrase = le moment où l'on juge { $self }

# source: it is judged on the last turn
objective-judged-rule = il est jugé au dernier tour

# source: the streak that { $self } [asks|ask] for
objective-streak-phrase = la série que demande { $self }

# source: that must hold for { $value } turns in a row
objective-streak-rule = il faut le tenir { $value } tours de suite

# source: { $self } [is|are] a bonus
objective-bonus-phrase = { $self } est un bonus

# source: it wins nothing, but counts toward the third star
objective-bonus-rule = il ne donne pas la victoire, mais compte pour la troisième étoile

# source: { $self } [is|are] secret
objective-secret-phrase = l'objectif { $self } est secret

# source: the enemy does not know of it
objective-secret-rule = l'adversaire n'en sait rien

# source: the winner
winner-phrase = le vainqueur

# source: { $value } [has|have] won
winner-is = { $value } [a|ont] gagné

# source: { $value } [has|have] not won
winner-not = { $value } [n'a|n'ont] pas gagné

# source: nobody has won
winner-none = personne n'a gagné

# source: a side has won
winner-some = un camp a gagné

# source: when { $side } [wins|win]
won-phrase = quand { $side } [gagne|gagnent]

# source: the objective { $o } is met
is_met-phrase = l'objectif « { $o } » est rempli

# source: the objective { $o } is not met
is_met-not = l'objectif « { $o } » n'est pas rempli

# source: the turn of the second star
second_star_turn-phrase = le tour de la deuxième étoile

# source: the number of stars of { $s }
stars-phrase = le nombre d'étoiles de { $s }

# source: { $s } [wins|win]
win-phrase = { $s } [gagne|gagnent] la partie

# source: { $s } [has|have] won.
win = { $s } [a|ont] gagné.

# source: { $o_side } [has|have] met an objective: { $o }. { $rules_of_o }
tell_how_it_ended = { $o_side } [a|ont] rempli un objectif : { $o }. { $rules_of_o }

# source: Both sides have met one, and a tie goes to { $level_ties_to }.
tell_how_it_ended-2 = Les deux camps en ont rempli un, et l'égalité profite à { $level_ties_to }.

# source: Time is up and no objective is met. A tie goes to { $level_ties_to }.
tell_how_it_ended-3 = Le temps est écoulé, et aucun objectif n'est rempli. L'égalité profite à { $level_ties_to }.

## money.fronde

# source: when { $side } cannot pay all its upkeep
fell_short-phrase = quand { $side } ne [peut|peuvent] pas payer tout [son|leur] entretien

# source: the income of { $d }
district_income-phrase = le revenu de { $d }

# source: the income of { $s }
total_income-phrase = le revenu de { $s }

# source: the upkeep of { $s }
total_upkeep-phrase = l'entretien de { $s }

# source: the accounts of { $s } are settled
keep_accounts-phrase = les comptes de { $s } sont faits

# source: There is not enough money to pay everyone.
keep_accounts = Il n'y a pas assez d'argent pour payer tout le monde.

## news.fronde

# source: news item[s]
news-phrase = nouvelle[s]
    .gender = f

# source: the turn of { $self }
news-turn-phrase = le tour de { $self }

# source: from turn
news-turn-label = à partir du tour

# source: the weight of { $self }
news-weight-phrase = le poids de { $self }

# source: it is { $value } times as likely as ordinary news
news-weight-rule = elle sort { $value } fois plus souvent qu'une nouvelle ordinaire

# source: it is never drawn at random
news-weight-never = elle ne sort jamais au hasard

# source: { $self } can come again
news-repeats-phrase = { $self } peut revenir

# source: it can come more than once
news-repeats-rule = elle peut revenir plusieurs fois

# source: { $self } can come
news-requires-phrase = { $self } peut paraître

# source: { $self } cannot come
news-requires-not = { $self } ne peut pas paraître

# source: it comes only if { $value }
news-requires-rule = elle ne paraît que si { $value }

# source: it comes only when a rule brings it
news-requires-never = elle ne paraît que lorsqu'une règle l'amène

# source: when it comes
news-drawn-phrase = à sa parution

# source: answer[s]
answer-phrase = réponse[s]
    .gender = f

# source: the side that may give { $self }
answer-side-phrase = le camp qui peut donner { $self }

# source: side
answer-side-label = camp

# source: { $us } may give { $self }
answer-requires-phrase = { $us } [peut|peuvent] donner { $self }

# source: { $us } may not give { $self }
answer-requires-not = { $us } ne [peut|peuvent] pas donner { $self }

# source: it can be given only if { $value }
answer-requires-rule = cette réponse n'est permise que si { $value }

# source: this turn's news
headline-phrase = la nouvelle du tour

# source: this turn's news is { $value }
headline-is = la nouvelle du tour est « { $value } »

# source: this turn's news is not { $value }
headline-not = la nouvelle du tour n'est pas « { $value } »

# source: there is no news this turn
headline-none = le tour est sans nouvelle

# source: there is news this turn
headline-some = une nouvelle paraît ce tour-ci

# source: when { $news } comes
published-phrase = à la parution de { $news }

# source: when { $side } [answers|answer] { $answer }
answer_given-phrase = quand { $side } [répond|répondent] { $answer }

# source: { $s } [has|have] answered “{ $a }”
answered-phrase = { $s } [a|ont] répondu « { $a } »

# source: { $s } [has|have] not answered “{ $a }”
answered-not = { $s } [n'a|n'ont] pas répondu « { $a } »

# source: “{ $n }” has been in the news
has_appeared-phrase = la nouvelle « { $n } » a paru

# source: “{ $n }” has not been in the news
has_appeared-not = la nouvelle « { $n } » n'a pas paru

# source: put “{ $n }” in the news
publish-phrase = faites paraître la nouvelle « { $n } »

# source: In the news: { $n }.
publish = Dans le journal : { $n }.

# source: appointment
appointment = rendez-vous

# source: News item
news_item-name = Nouvelle

# source: put “{ $n }” in the news in { $turns } turn[s]
schedule-phrase = faites paraître la nouvelle « { $n } » dans { $turns } tour[s]

# source: { $s } [answers|answer]: { $a }.
give_answer = { $s } [répond|répondent] : { $a }.

## orders.fronde

# source: pending
Outcome-pending = en attente

# source: dropped
Outcome-dropped = écarté

# source: refused
Outcome-refused = refusé

# source: ignored
Outcome-ignored = non suivi

# source: fallen
Outcome-fallen = tombé

# source: done
Outcome-done = exécuté

# source: order[s]
order-phrase = ordre[s]

# source: the side that may give { $self }
order-side-phrase = le camp qui peut donner { $self }

# source: side
order-side-label = camp

# source: the priority of { $self }
order-priority-phrase = la priorité de { $self }

# source: priority
order-priority-label = priorité

# source: the phase of { $self }
order-phase-phrase = la phase de { $self }

# source: it is carried out in the { $value } phase, ahead of all priorities
order-phase-rule = il s'exécute dans la phase « { $value } », avant toutes les priorités

# source: the needs of { $self }
order-needs-phrase = les besoins de { $self }

# source: your side needs { $value }
order-needs-rule = votre camp doit avoir { $value }

# source: the state of the units that { $self } names
order-names-phrase = l'état des unités que désigne { $self }

# source: the unit must be { $value }
order-names-rule = l'unité doit être { $value }

# source: the wait after { $self }
order-cooldown-phrase = l'attente après { $self }

# source: once it is carried out, it cannot be given for { $value } turn[s]
order-cooldown-rule = une fois exécuté, il ne peut plus être donné pendant { $value } tour[s]

# source: { $self } can be carried out once a game
order-once_a_game-phrase = { $self } ne s'exécute qu'une fois par partie

# source: it can be carried out only once a game
order-once_a_game-rule = il ne s'exécute qu'une fois par partie

# source: the cost in Action Points of { $self }
order-ap-phrase = le coût en Points d'action de { $self }

# source: AP
order-ap-label = PA

# source: the price of { $self }
order-money-phrase = le prix de { $self }

# source: price
order-money-label = prix

# source: { $us } may give { $self }
order-requires-phrase = { $us } [peut|peuvent] donner { $self }

# source: { $us } may not give { $self }
order-requires-not = { $us } ne [peut|peuvent] pas donner { $self }

# source: it can be given only if { $value }
order-requires-rule = il ne peut être donné que si { $value }

# source: it cannot be given
order-requires-never = il ne peut pas être donné

# source: the district of { $self }
order-here-phrase = le quartier de { $self }

# source: the faction that may refuse { $self }
order-through-phrase = la faction qui peut refuser { $self }

# source: it may be refused by { $value }
order-through-rule = il peut être refusé par { $value }

# source: { $self } can be given once a turn
order-once_a_turn-phrase = { $self } se donne une fois par tour

# source: it can be given only once a turn
order-once_a_turn-always = il ne se donne qu'une fois par tour

# source: it cannot be repeated on the same target in one turn
order-once_a_turn-rule = il ne se donne qu'une fois par tour sur une même cible

# source: { $self } [is|are] secret
order-secret-phrase = { $self } est secret

# source: the enemy is not told of it if { $value }
order-secret-rule = l'adversaire n'en est pas informé si { $value }

# source: the enemy is not told of it
order-secret-always = l'adversaire n'en est pas informé

# source: the units that take part
order-crew-phrase = les unités à l'œuvre

# source: { $value } [takes|take] part
order-crew-is = { $value } y [prend|prennent] part

# source: taking part
order-crew-with = à l'œuvre

# source: { $s } [has|have] carried out “{ $t }”
has_carried_out-phrase = { $s } [a|ont] déjà exécuté « { $t } »

# source: { $s } [has|have] never carried out “{ $t }”
has_carried_out-not = { $s } [n'a|n'ont] jamais exécuté « { $t } »

# source: when { $order } of { $side } is refused by { $faction }
order_refused-phrase = quand { $order } de { $side } essuie un refus de { $faction }

# source: when { $side } [carries|carry] out { $order }
order_done-phrase = quand { $side } [exécute|exécutent] { $order }

# source: orders can be refused by { $f }
may_refuse-phrase = un refus de { $f } est possible

# source: no order is ever refused by { $f }
may_refuse-not = aucun ordre n'est jamais refusé par { $f }

# source: the chance of a refusal by { $f }
refusal_chance-phrase = le risque d'un refus de { $f }

# source: the chance that an order of { $s } is not followed
ignore_chance-phrase = le risque qu'un ordre de { $s } ne soit pas suivi

# source: the order may be disobeyed
try_obedience-phrase = l'ordre peut rester sans suite

# source: { $o } is refused by { $f }.
try_obedience = L'ordre « { $o } » est refusé par { $f }.

# source: Nobody follows the call: { $o }.
try_obedience-2 = Personne ne suit le mot d'ordre : { $o }.

# source: the cost is paid, or comes back
pay-phrase = le coût est payé, ou remboursé

## page.fronde

# source: Turn (of { $level_turns })
on_page = Tour (sur { $level_turns })

# source: hidden
draw_unit = incognito

# source: shaken
draw_unit-2 = sous le choc

# source: Last chance
warn_of_defeat = Dernière chance

# source: Unless you stop it this turn, { $o_side } [meets|meet] an objective: { $o }. { $rules_of_o }
warn_of_defeat-2 = Si vous ne l'empêchez pas ce tour-ci, { $o_side } [remplit|remplissent] un objectif : { $o }. { $rules_of_o }

# source: The newspaper
draw_news_and_hints = Le journal

# source: Hints
draw_news_and_hints-2 = Conseils

# source: Objectives
draw_objectives = Objectifs

# source: for a star
draw_objectives-2 = pour une étoile

# source: met
draw_objectives-3 = rempli

# source: { $min_o_turns_held_o_streak } of { $o_streak } turns
draw_objectives-4 = { $min_o_turns_held_o_streak } sur { $o_streak } tours

# source: not met
draw_objectives-5 = non rempli

# source: met for now
draw_objectives-6 = rempli pour l'instant

# source: If no objective is met by turn { $level_turns }, or both sides meet one at once, { $level_ties_to } [wins|win], as things stand.
tell_who_wins_a_tie = Si aucun objectif n'est rempli au tour { $level_turns }, ou si les deux camps en remplissent un ensemble, { $level_ties_to } [gagne|gagnent], en l'état.

# source: Sides
draw_sides = Camps

# source: Income
draw_sides-2 = Revenu

# source: Upkeep
draw_sides-3 = Entretien

# source: Factions and powers
draw_factions = Factions et puissances

# source: Demands and promises
draw_commitments = Exigences et promesses

# source: In force
draw_commitments-2 = En vigueur

# source: Out of play
draw_commitments-3 = Hors jeu

## powers.fronde

# source: neutral power[s]
power-phrase = puissance[s] neutre[s]
    .gender = f

# source: the drift of { $self }
power-drift-phrase = la dérive de { $self }

# source: { $amount } more drift a turn for { $self } toward { $side }
power-drift-toward = { $amount } de dérive en plus par tour pour { $self } vers { $side }

# source: each turn it moves { $value }
power-drift-rule = sa dérive, à chaque tour : { $value }

# source: the leaning of { $self }
power-leaning-phrase = le penchant de { $self }

# source: draw { $self } { $amount } toward { $side }
power-leaning-toward = faites pencher { $self } de { $amount } vers { $side }

# source: leaning
power-leaning-label = penchant

# source: each turn that it leans { $favour_leaning } or more toward a side
power-favours-phrase = à chaque tour où son penchant pour un camp atteint { $favour_leaning }

# source: the side that has the favour of { $p }
favoured_by-phrase = le camp qui a la faveur de { $p }

# source: { $value } [has|have] the favour of { $p }
favoured_by-is = { $value } [a|ont] la faveur de { $p }

# source: { $value } [lacks|lack] the favour of { $p }
favoured_by-not = { $value } [n'a|n'ont] pas la faveur de { $p }

# source: no side has the favour of { $p }
favoured_by-none = aucun camp n'a la faveur de { $p }

# source: a side has the favour of { $p }
favoured_by-some = un camp a la faveur de { $p }

# source: the outside powers have their turn
let_powers_act-phrase = les puissances évoluent et agissent

## rulebook.fronde

# source: Answering the news
rule_of_answering-name = Répondre aux nouvelles

# source: Answers to the news take effect first, then answers to demands, all before any order. A side that has not chosen, or whose choice is no longer allowed, gives the first answer that is open to it. If none is, it does nothing.
rule_of_answering-text = Les réponses aux nouvelles prennent effet d'abord, puis les réponses aux exigences, le tout avant le moindre ordre. Un camp qui n'a pas choisi, ou dont le choix n'est plus permis, donne la première réponse qui lui est ouverte. S'il n'en a aucune, il ne fait rien.

# source: Demands
rule_of_demands-name = Exigences

# source: When one of your factions makes a demand, you may grant it, refuse it or wait. Granting it gives you { $granted_authority } Authority and the faction { $granted_loyalty } loyalty. Refusing it costs you { $refused_authority } Authority and the faction { $refused_loyalty } loyalty. If you wait, or can no longer grant it, it stays open until its deadline, and then counts as refused.
rule_of_demands-text = Quand l'une de vos factions formule une exigence, vous pouvez l'accorder, la refuser ou attendre. Si vous l'accordez, vous gagnez { $granted_authority } d'Autorité et la faction { $granted_loyalty } de loyauté. Si vous la refusez, vous perdez { $refused_authority } d'Autorité et la faction { $refused_loyalty } de loyauté. Si vous attendez, ou ne pouvez plus l'accorder, elle reste en suspens jusqu'à son échéance, puis compte comme refusée.

# source: Promises
rule_of_promises-name = Promesses

# source: Some choices bind you to a promise, which is judged each turn in the city phase. It is kept as soon as its goal is met, and the faction gains { $kept_loyalty } loyalty. If the goal is still not met on its last turn, it is broken: the faction loses { $broken_loyalty } loyalty and you lose { $broken_authority } Authority.
rule_of_promises-text = Certains choix vous lient par une promesse, jugée à chaque tour pendant la phase de la ville. Elle est tenue dès que son but est atteint, et la faction gagne { $kept_loyalty } de loyauté. S'il ne l'est toujours pas à son dernier tour, elle est rompue : la faction perd { $broken_loyalty } de loyauté et vous perdez { $broken_authority } d'Autorité.

# source: Dropped orders
rule_of_dropped_orders-name = Ordres écartés

# source: Your orders are checked in the order you gave them. One is dropped, at no cost, if its conditions are not met or if your earlier orders leave too few Action Points or too little money for it. A later, cheaper order may still fit.
rule_of_dropped_orders-text = Vos ordres sont vérifiés un à un, tels que vous les avez donnés. Un ordre est écarté, sans rien coûter, si ses conditions ne sont pas remplies ou si les précédents ne laissent pas assez de Points d'action ou d'argent. Un ordre suivant, moins cher, peut encore passer.

# source: Refusals
rule_of_refusals-name = Refus

# source: A faction may then refuse an order that goes through it: { $restless_refusal } of the time if it is restless, and { $rebellious_refusal } if it is rebellious. Loyal and devoted factions always obey. Recruiting or moving a unit goes through that unit's faction. An order that needs units goes through the faction of the one that entered play first, among those in the district that can take part. Other orders cannot be refused, unless they say so.
rule_of_refusals-text = Une faction peut ensuite refuser un ordre qui passe par elle : dans { $restless_refusal } des cas si elle est agitée, dans { $rebellious_refusal } des cas si elle est rebelle. Loyale ou dévouée, elle obéit toujours. Le recrutement ou le déplacement d'une unité passe par la faction de celle-ci. Un ordre qui demande des unités passe par la faction de la plus ancienne en jeu, parmi celles du quartier qui peuvent y prendre part. Sauf mention contraire, les autres ordres ne peuvent pas être refusés.

# source: Calls that nobody follows
rule_of_ignored_orders-name = Mots d'ordre sans écho

# source: Each order of the Revolution that still stands is ignored { $ignored_orders } of the time, even if it needs no unit. It then costs the same as a refused order.
rule_of_ignored_orders-text = Chaque ordre de la Révolution qui tient encore reste sans suite dans { $ignored_orders } des cas, même s'il ne demande aucune unité. Il coûte alors autant qu'un ordre refusé.

# source: Paying for orders
rule_of_paying-name = Payer les ordres

# source: Every order that still stands is paid for now, in Action Points and money, at the cost it had when it was checked. A refused order costs its Action Points but no money. You can never go into debt.
rule_of_paying-text = Tous les ordres qui tiennent encore sont payés maintenant, en Points d'action et en argent, au coût fixé lors de leur vérification. Un ordre refusé coûte ses Points d'action, mais pas d'argent. On ne peut jamais s'endetter.

# source: Income and upkeep
rule_of_money-name = Revenus et entretien

# source: Money comes in later, at the end of the city phase: your stipend, plus the income of each district you hold. A district with { $seething_unrest } unrest or more pays { $seething_income } of its income, rounded down. You then pay the upkeep of your units in play, oldest first, and of your buildings. If you fall short, you pay all you have, and each faction with an unpaid unit loses { $unpaid_loyalty } loyalty. Nothing leaves play for want of pay.
rule_of_money-text = L'argent rentre plus tard, à la fin de la phase de la ville : votre revenu fixe, plus celui de chaque quartier que vous tenez. À partir de { $seething_unrest } d'agitation, un quartier verse { $seething_income } de son revenu, arrondi à l'inférieur. Vous payez ensuite l'entretien de vos unités en jeu, en commençant par les plus anciennes, puis celui de vos bâtiments. Si l'argent manque, vous versez tout ce que vous avez, et chaque faction dont une unité reste sans solde perd { $unpaid_loyalty } de loyauté. Rien ne quitte le jeu faute de paiement.

# source: Moving
rule_of_moving-name = Se déplacer

# source: A unit may move once a turn, to a bordering district, whoever holds it. All moves happen at once, before anything reacts to an arrival. Some districts reveal the hidden units that enter them, even those that another order brings there, but not those recruited there.
rule_of_moving-text = Une unité peut se déplacer une fois par tour vers un quartier voisin, quel que soit le camp qui le tient. Tous les déplacements ont lieu en même temps, avant toute réaction à une arrivée. Certains quartiers révèlent les unités cachées qui y entrent, même amenées par un autre ordre, mais pas celles qu'on y recrute.

# source: Shaken on arrival
rule_of_shaken_arrivals-name = Le choc de l'arrivée

# source: A unit that arrives in a district in the open, or is revealed as it enters, is shaken until the end of the turn. In a fight it counts for { $shaken_strength } of its Strength.
rule_of_shaken_arrivals-text = Une unité qui arrive à découvert dans un quartier, ou qui est révélée en y entrant, est sous le choc jusqu'à la fin du tour. Au combat, elle compte pour { $shaken_strength } de sa Force.

# source: Recruits, buildings and upgrades
rule_of_recruiting-name = Recrues, bâtiments et améliorations

# source: Recruits appear, buildings go up and upgrades are adopted. You may recruit and build in any district that the enemy does not hold. A leader, or any other unique unit, can enter play only once. Each recruit of the Revolution draws the Heat listed for it.
rule_of_recruiting-text = Les recrues arrivent, les bâtiments s'élèvent et les améliorations sont adoptées. Vous pouvez recruter et bâtir dans tout quartier que l'adversaire ne tient pas. Un chef, comme toute unité unique, n'entre en jeu qu'une fois. Chaque recrue de la Révolution attire la Chaleur indiquée pour elle.

# source: Conspicuous recruits
rule_of_conspicuous_recruits-name = Recrues voyantes

# source: A recruit of the Revolution that appears in the open with { $conspicuous_stealth } Stealth or less draws { $conspicuous_heat } more Heat.
rule_of_conspicuous_recruits-text = Une recrue de la Révolution qui arrive à découvert avec { $conspicuous_stealth } de Discrétion ou moins attire { $conspicuous_heat } de Chaleur en plus.

# source: Priorities and fallen orders
rule_of_priorities-name = Priorités et ordres tombés

# source: All other orders run by priority, lowest number first. As a rule, hiding and slipping away come first, then searches, then arrests and raids, then assassinations, then riots and assaults, then the rest. At equal priority, the Revolution carries out all its orders first on odd turns, and the Law on even ones; a side's own orders run as it gave them. When its moment comes, an order falls if its conditions no longer hold, or if a unit that it names is gone or out of sight. You get its whole cost back. The same unit can serve several orders.
rule_of_priorities-text = Tous les autres ordres s'exécutent par priorité, en partant du plus petit numéro. En règle générale, on se cache et on s'esquive d'abord ; viennent ensuite les fouilles, les arrestations et les descentes, les assassinats, les émeutes et les assauts, puis tout le reste. À priorité égale, la Révolution exécute tous ses ordres la première aux tours impairs, la Loi aux tours pairs ; ceux d'un même camp se suivent comme il les a donnés. Son moment venu, un ordre tombe si ses conditions ne sont plus remplies, ou si une unité qu'il désigne n'est plus là ou plus visible. Son coût vous est alors entièrement rendu. Une même unité peut servir à plusieurs ordres.

# source: Hiding and lying low
rule_of_hiding-name = Se cacher, faire profil bas

# source: The enemy cannot see or target a hidden unit, but it still fights and has its influence. A wiretap lets you see and target the hidden enemies in a district for { $rule_of_turns_wiretap_turns }, without revealing them. A unit that lies low is harder to find, but until the turn ends it serves no order, does no work and joins no search or attack. It still defends, and keeps its influence.
rule_of_hiding-text = L'adversaire ne peut ni voir ni viser une unité cachée, mais elle combat et exerce son influence comme les autres. Une écoute vous permet de voir et de viser les ennemis cachés d'un quartier pendant { $rule_of_turns_wiretap_turns }, sans les révéler. Une unité qui fait profil bas est plus difficile à trouver, mais jusqu'à la fin du tour elle ne sert à aucun ordre, ne travaille pas et ne prend part ni aux fouilles ni aux attaques. Elle se défend toujours et garde son influence.

# source: Arrests and raids
rule_of_arrests-name = Arrestations et descentes

# source: An arrest adds { $arrest_unrest } unrest to the district. The unit is revealed and goes to the nearest prison that its captor holds, or off the map if there is none. A raid searches the district, then arrests the weakest enemies in sight: one for every { $raid_lead_per_arrest } Strength by which the raiders exceed all the enemy's units there, hidden or not. It also shuts enemy buildings there at random, { $raid_closures } at most. If a raid by the Law finds neither an enemy nor an enemy building, Legitimacy falls by { $empty_raid_cost }.
rule_of_arrests-text = Une arrestation fait monter de { $arrest_unrest } l'agitation du quartier. L'unité est révélée et conduite à la plus proche prison du camp qui l'arrête, ou hors de la carte s'il n'en tient aucune. Une descente fouille le quartier, puis arrête les plus faibles des ennemis visibles : un par tranche de { $raid_lead_per_arrest } de Force d'avance sur l'ensemble des unités adverses présentes, cachées ou non. Elle y ferme aussi des bâtiments adverses pris au hasard, { $raid_closures } au plus. Si une descente de la Loi ne trouve ni ennemi ni bâtiment adverse, la Légitimité baisse de { $empty_raid_cost }.

# source: Assaults and assassinations
rule_of_assaults-name = Assauts et assassinats

# source: In an assault the attackers are revealed, and each side adds a roll of a { $assault_die }-sided die to its Strength in the district. As in any fight, shaken units count for { $shaken_strength }. Each barricade adds { $barricade_strength } for the Revolution, even when it attacks. The higher total wins, and the defender wins a tie. The winner gains { $assault_influence } influence. The loser loses one unit for every { $assault_margin_per_loss } that it lost by, and at least { $assault_least_losses }, weakest first; an attacker's units that lie low are spared. A leader is wounded for { $rule_of_turns_leader_wound_turns } instead. If the Law attacks and wins, a barricade falls. An assassination succeeds { $assassination_base } of the time, less { $assassination_per_friend } for each other unit of the target's side in the district, and does not spare a leader. Whether it succeeds or not, an attempt by the Revolution draws { $assassination_heat } Heat, and one by the Law costs { $assassination_legitimacy } Legitimacy.
rule_of_assaults-text = Lors d'un assaut, les attaquants sont révélés, et chaque camp ajoute un jet de dé à { $assault_die } faces à sa Force dans le quartier. Comme dans tout combat, les unités sous le choc comptent pour { $shaken_strength }. Chaque barricade ajoute { $barricade_strength } à la Révolution, même quand elle attaque. Le plus fort total l'emporte ; l'égalité profite au défenseur. Le vainqueur gagne { $assault_influence } d'influence. Le vaincu perd une unité par tranche de { $assault_margin_per_loss } d'écart, et au moins { $assault_least_losses }, en commençant par les plus faibles ; celles de l'attaquant qui font profil bas sont épargnées. Un chef est seulement mis hors de combat pour { $rule_of_turns_leader_wound_turns }. Si la Loi attaque et l'emporte, une barricade tombe. Un assassinat réussit dans { $assassination_base } des cas, moins { $assassination_per_friend } par autre unité du camp de la cible dans le quartier, et n'épargne pas les chefs. Réussi ou non, un attentat de la Révolution attire { $assassination_heat } de Chaleur, et un attentat de la Loi coûte { $assassination_legitimacy } de Légitimité.

# source: Riots and barricades
rule_of_riots-name = Émeutes et barricades

# source: In a riot the crowd has the Revolution's Strength in the district, plus one for every { $unrest_per_rioter } unrest. Barricades do not count. If that beats the Law's Strength there, a barricade goes up ({ $most_barricades } at most in a district), the Revolution gains { $riot_influence } influence, the Law's units there are shaken for the turn and Legitimacy falls by { $won_riot_legitimacy }. If not, the Revolution's least stealthy unit there that is not lying low is arrested, even if hidden, and Legitimacy falls by { $lost_riot_legitimacy }. Either way Heat rises by { $riot_heat }, and unrest falls by { $riot_relief } there and rises by { $riot_spread } in each bordering district. A general riot is a riot in every district with { $seething_unrest } unrest or more.
rule_of_riots-text = Dans une émeute, la foule a la Force de la Révolution dans le quartier, plus un point par tranche de { $unrest_per_rioter } d'agitation. Les barricades ne comptent pas. Si elle dépasse la Force de la Loi sur place, une barricade se dresse ({ $most_barricades } au plus par quartier), la Révolution gagne { $riot_influence } d'influence, les unités de la Loi présentes sont sous le choc pour le tour et la Légitimité baisse de { $won_riot_legitimacy }. Sinon, la moins discrète des unités de la Révolution présentes qui ne font pas profil bas est arrêtée, même cachée, et la Légitimité baisse de { $lost_riot_legitimacy }. Dans les deux cas, la Chaleur monte de { $riot_heat }, et l'agitation baisse de { $riot_relief } sur place et monte de { $riot_spread } dans chaque quartier voisin. Une émeute générale éclate dans tous les quartiers à { $seething_unrest } d'agitation ou plus.

# source: Daily work
rule_of_work-name = Le travail de chaque tour

# source: Every unit that does something each turn does it now, unless it is lying low. This turn's recruits work too. Buildings work after units.
rule_of_work-text = Toute unité qui fait quelque chose à chaque tour le fait maintenant, sauf si elle fait profil bas. Les recrues de ce tour travaillent aussi. Les bâtiments agissent après les unités.

# source: Searches
rule_of_searching-name = Fouilles

# source: A search, whether it comes from an order, a raid or a unit's work, may reveal each hidden enemy in the district. The chance is { $search_base }, plus { $search_per_skill } for each point of search skill of your best seeker there, less { $search_per_stealth } for each point of the enemy's Stealth, kept between { $search_least } and { $search_most }. Against the Revolution, { $search_heat_share } of Heat is then added, as percentage points. Against a unit that lies low, { $search_lying_low } of the whole chance is left.
rule_of_searching-text = Qu'elle vienne d'un ordre, d'une descente ou du travail d'une unité, une fouille peut révéler chaque ennemi caché du quartier. La probabilité est de { $search_base }, plus { $search_per_skill } par point de flair de votre meilleur limier sur place, moins { $search_per_stealth } par point de Discrétion de l'ennemi, en restant entre { $search_least } et { $search_most }. Contre la Révolution, on y ajoute ensuite { $search_heat_share } de la Chaleur, en points de pourcentage. Contre une unité qui fait profil bas, il reste { $search_lying_low } du total.

# source: Uprisings and calm
rule_of_calm-name = Soulèvements et accalmie

# source: A district with { $uprising_unrest } unrest or more rises: a riot breaks out there with no order given. Just before that, every other district loses { $unrest_calm } unrest. { $rule_of_idle_barricades }
rule_of_calm-text = À partir de { $uprising_unrest } d'agitation, un quartier se soulève : une émeute y éclate sans que personne l'ait ordonnée. Juste avant, l'agitation baisse de { $unrest_calm } dans tous les autres. { $rule_of_idle_barricades }

# source: Uprisings and lasting unrest
rule_of_lasting_unrest-name = Soulèvements et agitation tenace

# source: A district with { $uprising_unrest } unrest or more rises: a riot breaks out there with no order given. The other districts do not calm down by themselves. { $rule_of_idle_barricades }
rule_of_lasting_unrest-text = À partir de { $uprising_unrest } d'agitation, un quartier se soulève : une émeute y éclate sans que personne l'ait ordonnée. Les autres quartiers ne se calment pas d'eux-mêmes. { $rule_of_idle_barricades }

# source: Uprisings and growing unrest
rule_of_growing_unrest-name = Soulèvements et agitation croissante

# source: A district with { $uprising_unrest } unrest or more rises: a riot breaks out there with no order given. Just before that, every other district gains { $unrest_calm } unrest. { $rule_of_idle_barricades }
rule_of_growing_unrest-text = À partir de { $uprising_unrest } d'agitation, un quartier se soulève : une émeute y éclate sans que personne l'ait ordonnée. Juste avant, l'agitation monte de { $unrest_calm } dans tous les autres. { $rule_of_idle_barricades }

# source: Each of those that is then under { $barricade_unrest } unrest loses a barricade.
rule_of_idle_barricades = Chacun de ceux-là perd une barricade s'il est alors sous { $barricade_unrest } d'agitation.

# source: Barricades never fall by themselves.
rule_of_idle_barricades-2 = Les barricades ne tombent jamais d'elles-mêmes.

# source: Influence and control
rule_of_influence-name = Influence et contrôle

# source: In each district, both sides pull influence their way with that of their units and buildings there{ $rule_of_neighbours }. Opinion pulls one point for every full { $opinion_per_influence } that it stands from { $even_opinion }: for the Revolution if above, for the Law if below. With { $seething_unrest } unrest or more, the district adds { $seething_influence } for the Revolution. Influence moves by the balance, { $influence_limit } at most. A side takes a district once influence there is { $control_influence } or more its way, and keeps it until the enemy does the same. Units and buildings stay where they are. Taking a prison frees your people held in it. Each landmark then gives to whoever holds it, even on the turn it is taken.
rule_of_influence-text = Dans chaque quartier, les deux camps tirent l'influence à eux avec celle de leurs unités et de leurs bâtiments sur place{ $rule_of_neighbours }. L'Opinion pèse un point par tranche entière de { $opinion_per_influence } d'écart à { $even_opinion } : pour la Révolution au-dessus, pour la Loi en dessous. À partir de { $seething_unrest } d'agitation, le quartier ajoute { $seething_influence } pour la Révolution. L'influence varie du solde, de { $influence_limit } au plus. Un camp prend un quartier dès que l'influence y atteint { $control_influence } en sa faveur, et le garde jusqu'à ce que l'adversaire en fasse autant. Unités et bâtiments restent en place. Prendre une prison libère ceux des vôtres qui y sont détenus. Chaque lieu marquant profite ensuite à qui le tient, dès le tour de sa prise.

# source: , plus { $neighbour_influence } for each bordering district that they hold
rule_of_neighbours = , plus { $neighbour_influence } par quartier voisin qu'ils tiennent

# source: Heat
rule_of_heat-name = Chaleur

# source: Heat is the attention that the Revolution has drawn. From { $exposure_heat } Heat, its least stealthy hidden units are revealed, { $exposed_units } each turn. At { $crackdown_heat } the Law cracks down: it makes a free raid where it best outmatches the Revolution's units (or on one of the Revolution's buildings, if no unit is in play), and Heat is set to { $heat_after_crackdown }. Otherwise Heat cools by { $heat_cooling }, unless it is higher than this step left it last turn.
rule_of_heat-text = La Chaleur mesure l'attention que la Révolution s'est attirée. À partir de { $exposure_heat }, ses unités cachées les moins discrètes sont révélées, à raison de { $exposed_units } par tour. À { $crackdown_heat }, la Loi lance une vague de répression : elle fait une descente gratuite là où elle domine le mieux les unités de la Révolution (ou, s'il n'y en a aucune en jeu, dans l'un de ses bâtiments), et la Chaleur passe à { $heat_after_crackdown }. Sinon, la Chaleur baisse de { $heat_cooling }, sauf si elle est plus haute qu'à l'issue de cette étape au tour précédent.

# source: Legitimacy and coups
rule_of_coups-name = Légitimité et coups d'État

# source: Legitimacy is how far the Law's right to rule is accepted. Each point that it is below { $coup_legitimacy } adds { $coup_chance_per_point } to this turn's chance of a coup. The Law loses the game when the number of coups reaches { $coups_to_lose }. A coup that it survives leaves it { $coup_authority } of its Authority, costs each of its factions { $coup_loyalty } loyalty and sets Legitimacy to { $legitimacy_after_coup }.
rule_of_coups-text = La Légitimité dit à quel point on reconnaît à la Loi le droit de gouverner. Chaque point en dessous de { $coup_legitimacy } ajoute { $coup_chance_per_point } au risque d'un coup d'État ce tour-ci. La Loi perd la partie quand le nombre de coups d'État atteint { $coups_to_lose }. Si elle y survit, elle garde { $coup_authority } de son Autorité, chacune de ses factions perd { $coup_loyalty } de loyauté et la Légitimité passe à { $legitimacy_after_coup }.

# source: Factions and neutral powers
rule_of_factions-name = Factions et puissances neutres

# source: A faction's loyalty moves by up to { $loyalty_drift } toward { $loyalty_base } plus { $loyalty_per_authority } for each point of its side's Authority. Its power moves by up to { $power_drift } toward its percentage of its side's Strength in play, if the side has any. It is then devoted from { $devoted_loyalty } loyalty, loyal from { $loyal_loyalty }, restless from { $restless_loyalty }, and rebellious below that. A devoted faction helps its side. A rebellious one carries out its threat and may secede: the chance is { $secession_share } of its power, read as a percentage, and { $secession_most } at most. It then leaves for good, with all its units, and its demands and promises lapse. Once promises have been judged, each neutral power drifts, and helps a side that it leans toward by { $favour_leaning } or more. Last come income and upkeep.
rule_of_factions-text = La loyauté d'une faction se rapproche, de { $loyalty_drift } au plus, de son point d'équilibre : { $loyalty_base }, plus { $loyalty_per_authority } par point d'Autorité de son camp. Sa puissance se rapproche, de { $power_drift } au plus, de son pourcentage de la Force que son camp a en jeu, s'il en a. Elle est alors dévouée à partir de { $devoted_loyalty } de loyauté, loyale à partir de { $loyal_loyalty }, agitée à partir de { $restless_loyalty }, et rebelle en dessous. Dévouée, elle aide son camp. Rebelle, elle met sa menace à exécution et peut faire sécession : le risque vaut { $secession_share } de sa puissance, lue comme un pourcentage, sans dépasser { $secession_most }. Elle part alors pour de bon avec toutes ses unités ; ses exigences et les promesses qu'on lui a faites deviennent caduques. Une fois les promesses jugées, chaque puissance neutre suit sa dérive, puis aide le camp pour lequel son penchant atteint { $favour_leaning }. Viennent enfin les revenus et l'entretien.

# source: Winning
rule_of_winning-name = Gagner

# source: You win as soon as you meet one of your objectives, bonus ones aside. Some count only on the last turn. Some must hold for several turns in a row, and a single miss starts the count again. If both sides win together, or neither has won by the last turn, the level says who wins. A victory earlier in the turn, such as by a coup, stands whatever the objectives say.
rule_of_winning-text = Vous gagnez dès que vous remplissez l'un de vos objectifs, hors objectifs bonus. Certains ne comptent qu'au dernier tour. D'autres doivent tenir plusieurs tours de suite, et un seul manquement fait repartir le compte. Si les deux camps gagnent ensemble, ou si aucun n'a gagné au dernier tour, le niveau désigne le vainqueur. Une victoire acquise plus tôt dans le tour, par un coup d'État par exemple, vaut quoi qu'en disent les objectifs.

# source: Stars
rule_of_stars-name = Étoiles

# source: Only the winner earns stars. The first is for winning. The second is for being early: on the turn that is { $second_star_share } of the way through the level, rounded down, you must have won already, or be meeting an objective that is judged on the last turn and is not a bonus. The third is for meeting all your bonus objectives when the game ends, if you have any.
rule_of_stars-text = Seul le vainqueur reçoit des étoiles. La première récompense la victoire. La deuxième récompense l'avance : au tour qui marque { $second_star_share } du niveau, arrondi à l'inférieur, il faut avoir déjà gagné, ou remplir un objectif jugé au dernier tour qui ne soit pas un bonus. La troisième demande d'avoir des objectifs bonus et de tous les remplir à la fin de la partie.

# source: Action Points
rule_of_action_points-name = Points d'action

# source: Your Action Points are refilled; those you did not spend are lost. You get { $strong_authority_ap } more with { $strong_authority } Authority or more, and { $weak_authority_ap } fewer with { $weak_authority } or less. From { $alert_heat } Heat, the Law gets { $alert_ap } more.
rule_of_action_points-text = Vos Points d'action se renouvellent ; ceux que vous n'avez pas dépensés sont perdus. Vous en recevez { $strong_authority_ap } de plus à partir de { $strong_authority } d'Autorité, et { $weak_authority_ap } de moins si elle ne dépasse pas { $weak_authority }. À partir de { $alert_heat } de Chaleur, la Loi en reçoit { $alert_ap } de plus.

# source: Time passes
rule_of_time-name = Le temps passe

# source: Lasting effects, wiretaps, wounds and deadlines each lose a turn, even those that have only just begun. Units stop being shaken and stop lying low. A wounded unit whose time is up comes back where it fell, whoever holds the district.
rule_of_time-text = Effets durables, écoutes, blessures et délais perdent chacun un tour, même s'ils viennent de commencer. Les unités ne sont plus sous le choc et cessent de faire profil bas. Une unité blessée dont la convalescence s'achève revient là où elle est tombée, quel que soit le camp qui tient le quartier.

# source: New demands
rule_of_new_demands-name = Nouvelles exigences

# source: Once overdue demands have been refused, a side with no open demand gets a new one { $demand_chance } of the time, drawn among those that its factions can raise. A demand may come back, however it was answered.
rule_of_new_demands-text = Une fois refusées les exigences échues, un camp qui n'en a aucune en attente en reçoit une dans { $demand_chance } des cas, tirée parmi celles que ses factions peuvent formuler. Une exigence peut revenir, quelle qu'ait été la réponse.

# source: The news
rule_of_news-name = Les nouvelles

# source: A turn has one news item at most. News brought about by the turn just played comes first. Failing that comes the earliest item of the story that is due. Failing that, another is drawn at random { $pool_news_chance } of the time. An item that is due or drawn must have its conditions met, and comes only once unless it says otherwise.
rule_of_news-text = Un tour apporte au plus une nouvelle. Celle que le tour écoulé a provoquée passe avant tout. À défaut vient la plus ancienne des nouvelles du récit dont l'heure a sonné. À défaut encore, une autre est tirée au hasard dans { $pool_news_chance } des cas. Prévue ou tirée, une nouvelle ne paraît que si ses conditions sont remplies, et une seule fois sauf mention contraire.

# source: { $number } turn
rule_of_turns = { $number } tour

# source: { $number } turns
rule_of_turns-2 = { $number } tours

# source: The two sides
rule_of_names-name = Les deux camps

# source: the Revolution
rule_of_names-applies = the Revolution

# source: the Law
rule_of_names-applies-2 = the Law

# source: In this chapter the two sides are { $revolution } and { $law }. The general rules call them the Revolution and the Law.
rule_of_names-text = Dans ce chapitre, les deux camps sont { $revolution } et { $law }. Les règles générales les appellent la Révolution et la Loi.

## sides.fronde

# source: side[s]
side-phrase = camp[s]

# source: the money of { $self }
side-money-phrase = l'argent de { $self }

# source: { $self } [has|have] at least { $amount } money
side-money-least = { $self } [a|ont] au moins { $amount } d'argent

# source: { $amount } more money for { $self }
side-money-more = { $self } [gagne|gagnent] { $amount } d'argent

# source: { $amount } less money for { $self }
side-money-less = { $self } [perd|perdent] { $amount } d'argent

# source: money
side-money-label = argent

# source: the number of Action Points that { $self } [has|have] left
side-ap-phrase = le nombre de Points d'action restant à { $self }

# source: { $amount } more Action Point[s] this turn for { $self }
side-ap-more = { $amount } Point[s] d'action de plus ce tour-ci pour { $self }

# source: { $amount } Action Point[s] fewer this turn for { $self }
side-ap-less = { $amount } Point[s] d'action de moins ce tour-ci pour { $self }

# source: AP
side-ap-label = PA

# source: the number of Action Points a turn of { $self }
side-max_ap-phrase = le nombre de Points d'action par tour de { $self }

# source: { $amount } more Action Point[s] a turn for { $self }
side-max_ap-more = { $amount } Point[s] d'action de plus par tour pour { $self }

# source: { $amount } Action Point[s] fewer a turn for { $self }
side-max_ap-less = { $amount } Point[s] d'action de moins par tour pour { $self }

# source: AP a turn
side-max_ap-label = PA par tour

# source: the fixed income of { $self }
side-stipend-phrase = le revenu fixe de { $self }

# source: { $amount } more money a turn for { $self }
side-stipend-more = { $amount } d'argent de plus par tour pour { $self }

# source: { $amount } less money a turn for { $self }
side-stipend-less = { $amount } d'argent de moins par tour pour { $self }

# source: stipend
side-stipend-label = revenu fixe

# source: the Authority of { $self }
side-authority-phrase = l'Autorité de { $self }

# source: { $self } [has|have] at least { $amount } Authority
side-authority-least = { $self } [a|ont] au moins { $amount } d'Autorité

# source: { $amount } more Authority for { $self }
side-authority-more = { $self } [gagne|gagnent] { $amount } d'Autorité

# source: { $amount } less Authority for { $self }
side-authority-less = { $self } [perd|perdent] { $amount } d'Autorité

# source: Authority
side-authority-label = Autorité

# source: the upgrades of { $self }
side-upgrades-phrase = les améliorations de { $self }

# source: { $self } [has|have] adopted { $value }
side-upgrades-is = { $self } [a|ont] adopté { $value }

# source: { $self } [has|have] not adopted { $value }
side-upgrades-not = { $self } [n'a|n'ont] pas adopté { $value }

# source: of { $self }
side-upgrades-with = de { $self }

# source: the Revolution
revolution-name = la Révolution

# source: the Law
law-name = la Loi

# source: Heat
heat-phrase = la Chaleur

# source: { $amount } more Heat
heat-more = la Chaleur monte de { $amount }

# source: { $amount } less Heat
heat-less = la Chaleur baisse de { $amount }

# source: Heat
heat-label = Chaleur

# source: Legitimacy
legitimacy-phrase = la Légitimité

# source: { $amount } more Legitimacy
legitimacy-more = la Légitimité monte de { $amount }

# source: { $amount } less Legitimacy
legitimacy-less = la Légitimité baisse de { $amount }

# source: Legitimacy
legitimacy-label = Légitimité

# source: Opinion
opinion-phrase = l'Opinion

# source: Opinion moves { $amount } toward { $side }
opinion-toward = l'Opinion glisse de { $amount } vers { $side }

# source: Opinion
opinion-label = Opinion

# source: the number of Action Points a turn of { $s }
ap_each_turn-phrase = le nombre de Points d'action par tour de { $s }

# source: { $amount } more Action Point[s] a turn for { $s }
ap_each_turn-more = { $amount } Point[s] d'action de plus par tour pour { $s }

# source: { $amount } Action Point[s] fewer a turn for { $s }
ap_each_turn-less = { $amount } Point[s] d'action de moins par tour pour { $s }

## statuses.fronde

# source: lasting effect[s]
status-phrase = effet[s] durable[s]

# source: the sides that know of { $self }
status-known_to-phrase = les camps qui connaissent { $self }

# source: it is known only to { $value }
status-known_to-rule = il reste secret, sauf pour { $value }

# source: when it starts
status-start-phrase = à son début

# source: when it ends
status-end-phrase = à sa fin

# source: if it runs its course
status-expired-phrase = s'il va jusqu'à son terme

# source: when { $status } starts
imposed-phrase = au début de { $status }

# source: when { $status } ends
lifted-phrase = à la fin de { $status }

# source: the number of turns left of { $s }
turns_left-phrase = le nombre de tours restants de l'effet { $s }

# source: start { $s } for { $turns } turn[s]
impose-phrase = appliquez l'effet { $s } pour { $turns } tour[s]

# source: end { $s }
lift-phrase = mettez fin à l'effet { $s }

## strategies.fronde

# source: [strategy|strategies]
strategy-phrase = stratégie[s]

## turn.fronde

# source: answers
Phase-answers = réponses

# source: checks
Phase-checks = vérifications

# source: costs
Phase-costs = coûts

# source: moves
Phase-moves = déplacements

# source: recruits
Phase-recruits = recrues

# source: orders
Phase-orders = ordres

# source: work
Phase-work = travail

# source: city
Phase-city = ville

# source: objectives
Phase-objectives = objectifs

# source: next turn
Phase-next_turn = tour suivant

# source: the number of the turn
turn-phrase = le numéro du tour

# source: turn
turn-label = tour

# source: the side that goes first
first_side-phrase = le camp qui agit le premier

# source: the side that goes second
second_side-phrase = le camp qui agit le second

# source: each turn, after the { $phase } phase
phase_ends-phrase = à chaque tour, après la phase « { $phase } »

# source: at the start of each turn
turn_begins-phrase = au début de chaque tour

# source: Action Points are renewed
fill_ap-phrase = les Points d'action sont renouvelés

## units.fronde

# source: active
UnitState-active = en jeu

# source: jailed
UnitState-jailed = en prison

# source: wounded
UnitState-wounded = hors de combat

# source: dead
UnitState-dead = sans vie

# source: departed
UnitState-departed = hors jeu

# source: unit[s]
unit-phrase = unité[s]
    .gender = f

# source: the faction of { $self }
unit-faction-phrase = la faction de { $self }

# source: { $self } [belongs|belong] to { $value }
unit-faction-is = { $self } [appartient|appartiennent] à { $value }

# source: { $self } [does|do] not belong to { $value }
unit-faction-not = { $self } [n'appartient|n'appartiennent] pas à { $value }

# source: of { $value }
unit-faction-with = de { $value }

# source: outside { $value }
unit-faction-without = hors de { $value }

# source: faction
unit-faction-label = faction

# source: the keywords of { $self }
unit-tags-phrase = les mots-clés de { $self }

# source: keywords
unit-tags-label = mots-clés

# source: { $us } can recruit { $self } in { $here }
unit-requires-phrase = { $us } [peut|peuvent] recruter { $self } dans { $here }

# source: { $us } cannot recruit { $self } in { $here }
unit-requires-not = { $us } ne [peut|peuvent] pas recruter { $self } dans { $here }

# source: it can be recruited only if { $value }
unit-requires-rule = son recrutement n'est possible que si { $value }

# source: it cannot be recruited
unit-requires-never = son recrutement est impossible

# source: the cost in Action Points of { $self }
unit-ap-phrase = le coût en Points d'action de { $self }

# source: AP
unit-ap-label = PA

# source: the price of { $self }
unit-money-phrase = le prix de { $self }

# source: price
unit-money-label = prix

# source: the upkeep of { $self }
unit-upkeep-phrase = l'entretien de { $self }

# source: upkeep
unit-upkeep-label = entretien

# source: the Strength of { $self }
unit-strength-phrase = la Force de { $self }

# source: { $amount } more Strength for { $self }
unit-strength-more = { $amount } de Force en plus pour { $self }

# source: { $amount } less Strength for { $self }
unit-strength-less = { $amount } de Force en moins pour { $self }

# source: Strength
unit-strength-label = Force

# source: the Stealth of { $self }
unit-stealth-phrase = la Discrétion de { $self }

# source: { $amount } more Stealth for { $self }
unit-stealth-more = { $amount } de Discrétion en plus pour { $self }

# source: { $amount } less Stealth for { $self }
unit-stealth-less = { $amount } de Discrétion en moins pour { $self }

# source: Stealth
unit-stealth-label = Discrétion

# source: the search skill of { $self }
unit-skill-phrase = le flair de { $self }

# source: search skill
unit-skill-label = flair

# source: the influence of { $self }
unit-influence-phrase = l'influence de { $self }

# source: { $amount } more influence for { $self }
unit-influence-more = { $amount } d'influence en plus pour { $self }

# source: { $amount } less influence for { $self }
unit-influence-less = { $amount } d'influence en moins pour { $self }

# source: influence
unit-influence-label = influence

# source: the Heat drawn by recruiting { $self }
unit-heat-phrase = la Chaleur qu'attire le recrutement de { $self }

# source: Heat when recruited
unit-heat-label = Chaleur au recrutement

# source: { $self } [is|are] a leader
unit-leader-phrase = { $self } est un chef

# source: { $self } [is|are] not a leader
unit-leader-not = { $self } n'est pas un chef

# source: with a leader's rank
unit-leader-with = ayant rang de chef

# source: without a leader's rank
unit-leader-without = sans rang de chef

# source: it is a leader: an assault wounds it and does not kill it
unit-leader-rule = c'est un chef : un assaut le blesse sans le tuer

# source: { $self } [is|are] unique
unit-unique-phrase = { $self } [est|sont] unique[s]

# source: { $self } [is|are] not unique
unit-unique-not = { $self } [n'est|ne sont] pas unique[s]

# source: there is only ever one
unit-unique-rule = il n'y en a jamais qu'un exemplaire

# source: the side of { $self }
unit-side-phrase = le camp de { $self }

# source: { $self } [belongs|belong] to { $value }
unit-side-is = { $self } [appartient|appartiennent] à { $value }

# source: { $self } [does|do] not belong to { $value }
unit-side-not = { $self } [n'appartient|n'appartiennent] pas à { $value }

# source: of { $value }
unit-side-with = de { $value }

# source: of the enemy of { $value }
unit-side-without = de l'adversaire de { $value }

# source: side
unit-side-label = camp

# source: the district of { $self }
unit-district-phrase = le quartier de { $self }

# source: { $self } [is|are] in { $value }
unit-district-is = { $self } se [trouve|trouvent] dans { $value }

# source: { $self } [is|are] not in { $value }
unit-district-not = { $self } ne se [trouve|trouvent] pas dans { $value }

# source: in { $value }
unit-district-with = dans { $value }

# source: outside { $value }
unit-district-without = hors de { $value }

# source: the state of { $self }
unit-state-phrase = l'état de { $self }

# source: { $self } [is|are] { $value }
unit-state-is = { $self } est { $value }

# source: { $self } [is|are] not { $value }
unit-state-not = { $self } n'est pas { $value }

# source: now { $value }
unit-state-with = { $value }

# source: { $self } [is|are] hidden
unit-hidden-phrase = { $self } se [cache|cachent]

# source: { $self } [is|are] in the open
unit-hidden-not = { $self } [est|sont] à découvert

# source: in hiding
unit-hidden-with = dans la clandestinité

# source: in the open
unit-hidden-without = à découvert

# source: it enters play hidden
unit-hidden-rule = cette unité entre en jeu cachée

# source: { $self } [lies|lie] low this turn
unit-lying_low-phrase = { $self } [fait|font] profil bas ce tour-ci

# source: { $self } [is|are] not lying low
unit-lying_low-not = { $self } ne [fait|font] pas profil bas

# source: lying low
unit-lying_low-with = faisant profil bas

# source: not lying low
unit-lying_low-without = ne faisant pas profil bas

# source: { $self } [is|are] shaken for the turn
unit-shaken-phrase = { $self } [est|sont] sous le choc pour le tour

# source: { $self } [is|are] not shaken
unit-shaken-not = { $self } [n'est|ne sont] pas sous le choc

# source: still shaken
unit-shaken-with = sous le choc

# source: not shaken
unit-shaken-without = ayant gardé son sang-froid

# source: the prison of { $self }
unit-prison-phrase = la prison de { $self }

# source: { $self } [is|are] held at { $value }
unit-prison-is = { $self } [est|sont] en détention à { $value }

# source: held at { $value }
unit-prison-with = en détention à { $value }

# source: its side
unit-us-phrase = son camp

# source: its district
unit-here-phrase = son quartier

# source: when it is recruited
unit-recruited-phrase = à son recrutement

# source: when it arrives in a district
unit-arrive-phrase = à son arrivée dans un quartier

# source: each turn
unit-work-phrase = à chaque tour

# source: when it is killed
unit-lost-phrase = à sa mort

# source: the units in play
units-phrase = les unités en jeu

# source: { $value } [is|are] in play
units-is = { $value } [est|sont] en jeu

# source: { $value } [is|are] not in play
units-not = { $value } [n'est|ne sont] pas en jeu

# source: who has died
the_dead-phrase = les morts

# source: { $value } [has|have] died
the_dead-is = { $value } [a|ont] perdu la vie

# source: { $value } [has|have] not died
the_dead-not = { $value } [est|sont] encore en vie

# source: no notable has died
the_dead-none = aucune personnalité n'a perdu la vie

# source: a notable has died
the_dead-some = une personnalité a perdu la vie

# source: when { $unit } [is|are] recruited
recruited_unit-phrase = au recrutement de { $unit }

# source: when { $unit } [arrives|arrive] in a district
arrived-phrase = quand { $unit } [arrive|arrivent] dans un quartier

# source: when { $unit } [is|are] killed
killed-phrase = à la mort de { $unit }

# source: when { $unit } [is|are] wounded
was_wounded-phrase = quand { $unit } [reçoit|reçoivent] une blessure

# source: when { $unit } [recovers|recover]
recovered-phrase = quand { $unit } se [rétablit|rétablissent]

# source: { $t } [has|have] not entered play
the-none = { $t } [n'a|n'ont] pas fait [son|leur] entrée en jeu

# source: { $t } [has|have] entered play
the-some = { $t } [a|ont] fait [son|leur] entrée en jeu

# source: { $u } can act
can_act-phrase = { $u } [peut|peuvent] agir

# source: { $u } cannot act
can_act-not = { $u } ne [peut|peuvent] pas agir

# source: able to act
can_act-with = en état d'agir

# source: unable to act
can_act-without = hors d'état d'agir

# source: the side that recruits { $t }
side_of-phrase = le camp qui recrute { $t }

# source: { $value } [recruits|recruit] { $t }
side_of-is = { $value } [recrute|recrutent] { $t }

# source: of { $value }
side_of-with = de { $value }

# source: Recruit
recruit-name = Recruter

# source: recruit a unit of your side in a district that the enemy does not hold
enlist-phrase = recrutez une unité de votre camp dans un quartier que l'adversaire ne tient pas

# source: { $t } [is|are] available in { $d }
may_recruit-phrase = { $t } [est|sont] disponible[s] dans { $d }

# source: { $t } cannot be recruited in { $d }
may_recruit-not = { $t } [n'est|ne sont] pas disponible[s] dans { $d }

# source: the Heat drawn by recruiting { $u }
recruit_heat-phrase = la Chaleur qu'attire le recrutement de { $u }

# source: add a { $t } in { $d }
spawn-phrase = ajoutez un { $t } dans { $d }

# source: replace { $u } with a { $t }
transform-phrase = remplacez { $u } par un { $t }

# source: { $u } [becomes|become] { $t } in { $u_district }.
transform = { $u } [devient|deviennent] { $t } dans { $u_district }.

# source: Move
move-name = Déplacer

# source: move { $u } to a bordering district
set_off-phrase = déplacez { $u } vers un quartier voisin

# source: { $u } can move to { $to }
may_move-phrase = { $u } [peut|peuvent] se rendre dans { $to }

# source: { $u } cannot move to { $to }
may_move-not = { $u } ne [peut|peuvent] pas se rendre dans { $to }

# source: move { $u } to { $to }
relocate-phrase = déplacez { $u } vers { $to }

# source: { $u } [goes|go] to { $to }.
relocate = { $u } se [rend|rendent] dans { $to }.

# source: { $u } [arrives|arrive]
announce_arrival-phrase = { $u } [arrive|arrivent]

# source: units recover their footing
steady_units-phrase = les unités se ressaisissent

# source: kill { $u }
kill-phrase = tuez { $u }

# source: { $u } [is|are] killed in { $u_district }.
kill = Mort dans { $u_district } : { $u }.

# source: take { $u } out of the game
withdraw-phrase = retirez du jeu { $u }

# source: { $u } [leaves|leave] { $u_district } for good.
withdraw = { $u } [quitte|quittent] { $u_district } pour de bon.

# source: take { $u } out of play for { $turns } turn[s]
wound-phrase = mettez { $u } hors de combat pour { $turns } tour[s]

# source: { $u } [is|are] wounded in { $u_district }.
wound = Hors de combat dans { $u_district } : { $u }.

# source: { $u } [has|have] recovered, in { $u_district }.
heal_leaders = { $u } [est|sont] de retour dans { $u_district }.

## unrest.fronde

# source: after a riot in { $district }
rioted-phrase = après une émeute dans { $district }

# source: when there is an uprising in { $district }
uprising-phrase = quand un soulèvement éclate dans { $district }

# source: unrest in { $d } is at least { $seething_unrest }
is_seething-phrase = l'agitation dans { $d } atteint au moins { $seething_unrest }

# source: unrest in { $d } is under { $seething_unrest }
is_seething-not = l'agitation dans { $d } reste en dessous de { $seething_unrest }

# source: with { $seething_unrest } unrest or more
is_seething-with = à { $seething_unrest } d'agitation ou plus

# source: with under { $seething_unrest } unrest
is_seething-without = à moins de { $seething_unrest } d'agitation

# source: the Strength of a riot in { $d }
riot_strength-phrase = la Force d'une émeute dans { $d }

# source: start a riot in { $d }
riot-phrase = déclenchez une émeute dans { $d }

# source: The crowd carries the streets of { $d }.
riot = La foule se rend maîtresse de la rue dans { $d }.

# source: A riot in { $d } is put down.
riot-2 = Une émeute est réprimée dans { $d }.

# source: start a riot in each district with { $seething_unrest } unrest or more
general_riot-phrase = déclenchez une émeute dans chaque quartier à { $seething_unrest } d'agitation ou plus

# source: unrest rises up or calms down
rise_or_calm-phrase = l'agitation éclate ou retombe

# source: { $d } [rises|rise].
rise_or_calm = Soulèvement dans { $d }.

## veterans.fronde

# source: the veterans
veterans-phrase = les vétérans

# source: { $value } [is|are] among the veterans
veterans-is = { $value } [est|sont] parmi les vétérans

# source: among the veterans
veterans-with = parmi les vétérans

# source: place { $u } in { $d }
deploy-phrase = placez { $u } dans { $d }

## works.fronde

# source: building[s]
building-phrase = bâtiment[s]

# source: the side of { $self }
building-side-phrase = le camp de { $self }

# source: { $self } [belongs|belong] to { $value }
building-side-is = { $self } [appartient|appartiennent] à { $value }

# source: of { $value }
building-side-with = de { $value }

# source: of the enemy of { $value }
building-side-without = de l'adversaire de { $value }

# source: side
building-side-label = camp

# source: the keywords of { $self }
building-tags-phrase = les mots-clés de { $self }

# source: keywords
building-tags-label = mots-clés

# source: { $us } can build { $self } in { $here }
building-requires-phrase = { $us } [peut|peuvent] bâtir { $self } dans { $here }

# source: { $us } cannot build { $self } in { $here }
building-requires-not = { $us } ne [peut|peuvent] pas bâtir { $self } dans { $here }

# source: it can be built only if { $value }
building-requires-rule = sa construction n'est possible que si { $value }

# source: it cannot be built
building-requires-never = sa construction est impossible

# source: the cost in Action Points of { $self }
building-ap-phrase = le coût en Points d'action de { $self }

# source: AP
building-ap-label = PA

# source: the price of { $self }
building-money-phrase = le prix de { $self }

# source: price
building-money-label = prix

# source: the upkeep of { $self }
building-upkeep-phrase = l'entretien de { $self }

# source: upkeep
building-upkeep-label = entretien

# source: the influence of { $self }
building-influence-phrase = l'influence de { $self }

# source: influence
building-influence-label = influence

# source: the district of { $self }
building-district-phrase = le quartier de { $self }

# source: { $self } [stands|stand] in { $value }
building-district-is = { $self } se trouve dans { $value }

# source: in { $value }
building-district-with = dans { $value }

# source: outside { $value }
building-district-without = hors de { $value }

# source: { $self } still stands
building-standing-phrase = { $self } tient encore

# source: { $self } [has|have] been shut
building-standing-not = { $self } a fermé

# source: still standing
building-standing-with = encore debout

# source: now shut
building-standing-without = désormais hors d'usage

# source: its side
building-us-phrase = son camp

# source: its district
building-here-phrase = son quartier

# source: when it is built
building-built-phrase = à sa construction

# source: each turn
building-work-phrase = à chaque tour

# source: the buildings in play
buildings-phrase = les bâtiments en jeu

# source: when { $building } is built
was_built-phrase = à la construction de { $building }

# source: when { $building } is shut
destroyed-phrase = à la fermeture de { $building }

# source: Build
build-name = Bâtir

# source: put up a building of your side in a district that the enemy does not hold
put_up-phrase = élevez un bâtiment de votre camp dans un quartier que l'adversaire ne tient pas

# source: put up a { $t } in { $d }
erect-phrase = installez un { $t } dans { $d }

# source: shut { $b }
destroy-phrase = fermez { $b }

# source: { $b } in { $b_district } is shut.
destroy = Fermeture dans { $b_district } : { $b }.

# source: upgrade[s]
upgrade-phrase = amélioration[s]
    .gender = f

# source: the side of { $self }
upgrade-side-phrase = le camp de { $self }

# source: of { $value }
upgrade-side-with = de { $value }

# source: side
upgrade-side-label = camp

# source: { $self } can be adopted
upgrade-requires-phrase = { $self } peut être adoptée

# source: { $self } cannot be adopted
upgrade-requires-not = { $self } ne peut pas être adoptée

# source: it can be adopted only if { $value }
upgrade-requires-rule = elle ne peut être adoptée que si { $value }

# source: it cannot be bought
upgrade-requires-never = elle ne s'achète pas

# source: the cost in Action Points of { $self }
upgrade-ap-phrase = le coût en Points d'action de { $self }

# source: AP
upgrade-ap-label = PA

# source: the price of { $self }
upgrade-money-phrase = le prix de { $self }

# source: price
upgrade-money-label = prix

# source: your side
upgrade-us-phrase = votre camp

# source: when it is adopted
upgrade-adopted-phrase = à son adoption

# source: when { $upgrade } is adopted
unlocked-phrase = à l'adoption de { $upgrade }

# source: Adopt
adopt-name = Adopter

# source: bring { $what } into force
unlock-phrase = mettez en vigueur { $what }
