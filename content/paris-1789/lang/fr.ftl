### Traduction écrite par un modèle.

## barriers.fronde

# source: it is turn { $nightfall } or later
night_has_fallen-phrase = l'on est au moins au tour { $nightfall }

# source: the Chaussée-d'Antin and the three faubourgs
the_barriers-phrase = la Chaussée-d'Antin et les trois faubourgs

# source: the districts whose barrier has burnt
burnt_barriers-phrase = les quartiers dont la barrière a brûlé

# source: the barrier burns in { $value }
burnt_barriers-more = la barrière brûle dans { $value }

# source: barriers burnt
burnt_barriers-label = barrières brûlées

# source: { $d } has a customs barrier, at least { $barrier_unrest } unrest, and a crowd that is stronger than the Crown
barrier_is_exposed-phrase = il y a dans { $d } une barrière d'octroi, au moins { $barrier_unrest } d'agitation et une foule plus forte que la Couronne

# source: the number of customs barriers burnt
barriers_burnt-phrase = le nombre de barrières d'octroi brûlées

# source: at least { $amount } customs barrier[s] [has|have] burnt
barriers_burnt-least = au moins { $amount } barrière[s] d'octroi [a|ont] brûlé

## bread.fronde

# source: the grain on the market
grain-phrase = le grain sur le marché

# source: { $amount } more sack[s] on the market
grain-more = { $amount } sac[s] de plus sur le marché

# source: { $amount } sack[s] fewer on the market
grain-less = { $amount } sac[s] de moins sur le marché

# source: the market has at least { $amount } sack[s]
grain-least = le marché a au moins { $amount } sac[s]

# source: the market is empty
grain-none = le marché est vide

# source: grain
grain-label = grain

# source: the number of sacks that { $self } has in store
side-sacks-phrase = le nombre de sacs que { $self } a en réserve

# source: { $amount } more sack[s] in store for { $self }
side-sacks-more = { $self } gagne { $amount } sac[s] en réserve

# source: { $amount } sack[s] fewer in store for { $self }
side-sacks-less = { $self } perd { $amount } sac[s] de sa réserve

# source: { $self } has at least { $amount } sack[s] in store
side-sacks-least = { $self } a au moins { $amount } sac[s] en réserve

# source: sacks in store
side-sacks-label = sacs en réserve

# source: the number of sacks that { $self } saves for the next level
side-put_by-phrase = le nombre de sacs que { $self } garde pour le niveau suivant

# source: sacks saved
side-put_by-label = sacs gardés

# source: the price of the loaf
loaf-phrase = le prix du pain

# source: bread is dear
bread_is_dear-phrase = le pain est cher

# source: bread is not dear
bread_is_dear-not = le pain n'est pas cher

# source: the number of sacks delivered
deliveries-phrase = le nombre de sacs livrés

# source: { $amount } more sack[s] delivered each turn
deliveries-more = les livraisons montent de { $amount } sac[s] par tour

# source: { $amount } sack[s] fewer delivered each turn
deliveries-less = les livraisons baissent de { $amount } sac[s] par tour

# source: the load of a convoy
convoy_load-phrase = le chargement d'un convoi

# source: { $amount } more sack[s] in each convoy
convoy_load-more = chaque convoi porte { $amount } sac[s] de plus

# source: the unrest due to bread
bread_unrest-phrase = l'agitation due au pain

# source: move { $amount } sack[s] from the market to the store of { $s }
take_from_market-phrase = faites passer { $amount } sac[s] du marché à la réserve de { $s }

# source: move { $amount } sack[s] from the store of { $s } to the market
put_on_market-phrase = faites passer { $amount } sac[s] de la réserve de { $s } au marché

# source: each side adds to its store the sacks that it saved in the level before
bring_out_savings-phrase = chaque camp ajoute à sa réserve les sacs gardés au niveau précédent

# source: the day's grain comes in, and Paris eats { $city_appetite } sack[s]
feed_the_city-phrase = le grain du jour arrive, et Paris mange { $city_appetite } sac[s]

# source: each side saves up to { $most_put_by } sack[s] of its store for the next level
save_sacks-phrase = chaque camp garde jusqu'à { $most_put_by } sac[s] de sa réserve pour le niveau suivant

# source: The bakers have nothing left to sell.
on_phase_ends = Les boulangers n'ont plus rien à vendre.

# source: At this price, unrest in working quarters goes up by { $bread_unrest } a turn.
tell_bread_unrest = À ce prix, l'agitation des quartiers populaires monte de { $bread_unrest } par tour.

# source: At this price, unrest in working quarters goes down by { $bread_unrest } a turn.
tell_bread_unrest-2 = À ce prix, l'agitation des quartiers populaires baisse de { $bread_unrest } par tour.

# source: Bread
on_page = Pain

# source: Loaf (sous)
on_page-2 = Prix (sous)

# source: Rebel sacks
on_page-3 = Sacs du peuple

# source: Crown sacks
on_page-4 = Sacs du roi

# source: Each turn: { $deliveries } sack[s] in, { $city_appetite } eaten.
on_page-5 = À chaque tour : { $deliveries } sac[s] en plus, { $city_appetite } en moins.

# source: Bread: the loaf costs { $loaf } sous.
on_board = Pain : il coûte { $loaf } sous.

# source: Grain: { $grain } on the market; each turn { $deliveries } come in and { $city_appetite } are eaten.
on_board-2 = Grain : { $grain } sur le marché ; à chaque tour, il en arrive { $deliveries } et il s'en mange { $city_appetite }.

# source: Sacks in store: yours { $us_sacks }, the enemy's { $them_sacks }.
on_board-3 = Sacs en réserve : { $us_sacks } pour vous, { $them_sacks } pour l'adversaire.

# source: The price of bread
the_loaf-name = Le prix du pain

# source: The loaf costs { $famine_loaf } sous, less one for each sack of grain on the market, and never less than { $cheapest_loaf }. Each turn, after units have worked, { $usual_deliveries } sacks come in and Paris eats { $city_appetite }. Then every working quarter gains { $unrest_per_sou } unrest for each sou above { $bearable_loaf }, or loses as much for each sou below. From { $dear_loaf } sous, bread is dear.
the_loaf-text = Le pain coûte { $famine_loaf } sous, moins un par sac de grain sur le marché, et jamais moins de { $cheapest_loaf }. À chaque tour, après le travail des unités, il arrive { $usual_deliveries } sacs et Paris en mange { $city_appetite }. Puis chaque quartier populaire gagne { $unrest_per_sou } d'agitation par sou au-dessus de { $bearable_loaf }, ou en perd autant par sou au-dessous. À partir de { $dear_loaf } sous, le pain est cher.

# source: An empty market
famine-name = Un marché vide

# source: On each turn that leaves no grain on the market, the Crown loses { $famine_legitimacy } Legitimacy and the Faubourgs lose { $famine_loyalty } loyalty: hunger serves the Revolution, but famine serves nobody.
famine-text = À chaque tour qui laisse le marché sans grain, la Couronne perd { $famine_legitimacy } de Légitimité et les Faubourgs perdent { $famine_loyalty } de loyauté : la faim sert la Révolution, mais la famine ne sert personne.

# source: Stores of grain
stores-name = Les réserves de grain

# source: Each side has a store for { $store_size } sacks. They do not lower the price, but can be handed out for influence. Nobody can move more sacks than there are. In the campaign, each side takes up to { $most_put_by } of them on to the next level.
stores-text = Chaque camp a une réserve qui peut contenir { $store_size } sacs. Ils ne font pas baisser le prix, mais peuvent être distribués pour gagner de l'influence. Nul ne déplace plus de sacs qu'il n'y en a. En campagne, chaque camp en emporte jusqu'à { $most_put_by } au niveau suivant.

## chapter.fronde

# source: Bread and Liberty
bread_and_liberty-name = Du pain et la liberté

# source: Paris, 1789. The harvest has failed, the treasury is empty and the Third Estate has declared itself a National Assembly. The King is gathering troops around a city that queues for its bread. Start here: the first level teaches the game.
bread_and_liberty-text = Paris, 1789. La récolte a manqué, le Trésor est vide et le tiers état s'est proclamé Assemblée nationale. Le roi masse des troupes autour d'une ville qui fait la queue pour son pain. Commencez ici : le premier niveau apprend à jouer.

# source: the Crown
law-name = la Couronne

# source: cavalry unit[s]
cavalry-phrase = unité[s] de cavalerie
    .gender = f

# source: A street holds only so many people. Beyond { $crowded_influence }, the influence that a side brings to a district each turn counts for half. A side recruits one unit of each type a turn at most.
a_full_street-text = Une rue ne contient qu'un certain nombre de gens. Au-delà de { $crowded_influence }, l'influence qu'un camp apporte chaque tour à un quartier ne compte que pour moitié. Un camp recrute au plus une unité de chaque type par tour.

# source: A full street
a_full_street-name = Une rue pleine

# source: influence beyond { $firmest_hold } either way falls back to that
loosen_holds-phrase = l'influence qui dépasse { $firmest_hold } dans un sens ou dans l'autre revient à cette valeur

# source: No district is ever out of reach. At the end of each turn, influence beyond { $firmest_hold } either way falls back to { $firmest_hold }.
no_ground_is_safe-text = Aucun quartier n'est jamais hors d'atteinte. À la fin de chaque tour, l'influence qui dépasse { $firmest_hold } dans un sens ou dans l'autre est ramenée à { $firmest_hold }.

# source: No ground is safe
no_ground_is_safe-name = Rien n'est acquis

## demands.fronde

# source: Bread at two sous a pound
cheap_bread-name = Le pain à deux sous la livre

# source: Liberty is all very well, but it cannot be eaten.
cheap_bread-text = La liberté, c'est bien, mais cela ne se mange pas.

# source: Arms for the faubourgs
arms_for_the_faubourgs-name = Des armes pour les faubourgs

# source: The militia takes only those with a fixed address.
arms_for_the_faubourgs-text = La milice ne prend que les gens domiciliés.

# source: The women have counted what went into the store.
share_the_sacks-text = Les femmes ont compté ce qui entrait dans la réserve.

# source: Share the sacks
share_the_sacks-name = Partager les sacs

# source: Nobody should sit in a cell for a speech.
open_the_prisons-text = Nul ne doit aller au cachot pour un discours.

# source: Open the prisons
open_the_prisons-name = Ouvrir les prisons

# source: The regiments have come faster than their rations.
bread_for_the_troops-text = Les régiments sont arrivés plus vite que leurs vivres.

# source: Bread for the troops
bread_for_the_troops-name = Du pain pour la troupe

# source: The commissioners will not answer for another week like this one.
supply_the_markets-text = Les commissaires ne répondent pas d'une autre semaine comme celle-ci.

# source: Supply the markets
supply_the_markets-name = Garnir les marchés

# source: The Queen's friends ask who is king in France.
no_more_concessions-text = Les amis de la reine demandent qui est roi en France.

# source: No more concessions
no_more_concessions-name = Plus de concessions

# source: The sergeants bring the request, very politely.
back_pay-text = Les sergents présentent la requête, fort poliment.

# source: Back pay
back_pay-name = L'arriéré de solde

# source: The faubourgs will be fed first.
a_full_store-text = Les faubourgs seront servis les premiers.

# source: A full store
a_full_store-name = Une réserve pleine

# source: Nobody is to be left behind bars.
empty_cells-text = Personne ne restera sous les verrous.

# source: Empty cells
empty_cells-name = Des cachots vides

# source: The King is the baker of last resort.
a_cheaper_loaf-text = Le roi est le boulanger du dernier recours.

# source: A cheaper loaf
a_cheaper_loaf-name = Un pain moins cher

## factions.fronde

# source: the Patriots
patriots-name = les Patriotes

# source: Lawyers, clerks and journalists live on the news from Versailles.
patriots-text = Avocats, clercs et journalistes vivent des nouvelles de Versailles.

# source: the Faubourgs
faubourgs-name = les Faubourgs

# source: A labourer spends most of a day's wage on bread.
faubourgs-text = Un manœuvre laisse au boulanger l'essentiel de sa journée.

# source: the Market Women
market_women-name = les Dames de la Halle
    .gender = f

# source: By old custom, they may say what they think to the King himself.
market_women-text = Un vieil usage leur permet de dire leur fait au roi lui-même.

# source: the Police
police-name = la Police

# source: Feeding Paris is their first duty, and watching it their second.
police-text = Nourrir Paris est son premier devoir, le surveiller son second.

# source: the Army
army-name = l'Armée
    .gender = f

# source: Many of the regiments called in are Swiss or German.
army-text = Bien des régiments appelés sont suisses ou allemands.

# source: the French Guards
french_guards-name = les Gardes françaises
    .gender = f

# source: They have wives and trades in Paris, and pay the same for their bread.
french_guards-text = Ils ont femme et métier à Paris, et paient leur pain comme tout le monde.

# source: the Court
court-name = la Cour

# source: The Queen's circle thinks that the King has yielded too much already.
court-text = L'entourage de la reine trouve que le roi n'a déjà que trop cédé.

# source: the Municipality
municipality-name = la Municipalité

# source: The city's men of property fear the troops, and fear the crowd as much.
municipality-text = Les propriétaires de la ville craignent la troupe, et la foule tout autant.

# source: the National Assembly
assembly-name = l'Assemblée nationale
    .gender = f

# source: The deputies have sworn not to part until France has a constitution.
assembly-text = Les députés ont juré de ne pas se séparer avant que la France ait une constitution.

## 1_july_12.fronde

# source: the Palais-Royal, the Halles and the Grève
the_centre-phrase = le Palais-Royal, les Halles et la Grève

# source: the number of districts that { $s } holds among the Palais-Royal, the Halles and the Grève
centre_held-phrase = le nombre de quartiers que tient { $s } parmi le Palais-Royal, les Halles et la Grève

# source: { $s } holds at least { $amount } of the Palais-Royal, the Halles and the Grève
centre_held-least = { $s } tient au moins { $amount } quartier[s] parmi le Palais-Royal, les Halles et la Grève

# source: the Revolution holds fewer than 2 of the Palais-Royal, the Halles and the Grève
centre_is_not_roused-phrase = la Révolution tient moins de 2 quartiers parmi le Palais-Royal, les Halles et la Grève

# source: the mean unrest of the working quarters
mean_unrest-phrase = l'agitation moyenne des quartiers populaires

# source: the Revolution has handed out bread in a faubourg
a_faubourg_is_fed-phrase = la Révolution a distribué du pain dans un faubourg

# source: the Revolution has not handed out bread in a faubourg
a_faubourg_is_fed-not = la Révolution n'a pas distribué de pain dans un faubourg

# source: a faubourg fed
a_faubourg_is_fed-label = faubourg nourri

# source: { $o } hands out bread in a faubourg
feeds_a_faubourg-phrase = { $o } distribue du pain dans un faubourg

# source: The Palais-Royal, 12 July
july_12-name = Le Palais-Royal, 12 juillet

# source: The King has dismissed Necker, the one minister whom Paris trusts, and the news is running through the Sunday crowds. The Revolution means to carry it from the Palais-Royal to the Halles and the Grève, or to burn the customs barriers. The Crown must hold the heart of the city, or calm it with bread. Hints will teach you the game as you go.
july_12-text = Le roi a renvoyé Necker, le seul ministre en qui Paris ait confiance, et la nouvelle court dans la foule du dimanche. La Révolution veut la porter du Palais-Royal aux Halles et à la Grève, ou brûler les barrières d'octroi. La Couronne doit tenir le cœur de la ville, ou la calmer avec du pain. Des conseils vous apprendront le jeu au fil des tours.

# source: Mean unrest
july_12-on_page = Agitation moyenne

# source: barrier burnt
july_12-on_page-2 = barrière brûlée

# source: barrier
july_12-on_page-3 = barrière

# source: Mean unrest in the working quarters: { $mean_unrest }. Barriers burnt: { $barriers_burnt }.
july_12-on_board = Agitation moyenne des quartiers populaires : { $mean_unrest }. Barrières brûlées : { $barriers_burnt }.

# source: There is a customs barrier in the Chaussée-d'Antin and in each of the three faubourgs. From turn { $nightfall }, the Revolution can burn one a turn, where unrest is at least { $barrier_unrest } and a riot would succeed. In the campaign, each one burnt leaves the Crown poorer on 14 July.
july_12-the_customs_wall-text = Il y a une barrière d'octroi à la Chaussée-d'Antin et dans chacun des trois faubourgs. À partir du tour { $nightfall }, la Révolution peut en brûler une par tour, là où l'agitation atteint { $barrier_unrest } et où une émeute réussirait. Dans la campagne, chaque barrière brûlée appauvrit la Couronne le 14 juillet.

# source: The customs wall
july_12-the_customs_wall-name = Le mur de l'octroi

# source: The short list
july_12-short_list-name = La liste restreinte

# source: In this level the Revolution recruits only Journeymen, Café speakers and Market women, and the Crown only Watchmen, French Guards and Royal-Allemand troopers.
july_12-short_list-text = Dans ce niveau, la Révolution ne recrute que des Compagnons, des Orateurs de café et des Marchandes, et la Couronne que des Archers du guet, des Gardes-françaises et des Cavaliers du Royal-Allemand.

# source: The bakers of { $d } have sold out early, and tempers are short there.
july_12-start = Les boulangers de { $d } ont tout vendu de bonne heure, et les esprits s'y échauffent.

# source: The workshops of the Faubourg Saint-Antoine are stirring, and the police have put a sack aside.
july_12-start-2 = Les ateliers du faubourg Saint-Antoine remuent, et la police a mis un sac de côté.

# source: A crowd is gathering outside the Guards' depot, in the Chaussée-d'Antin.
july_12-start-3 = On s'attroupe devant le dépôt des Gardes, à la Chaussée-d'Antin.

# source: Paris will follow the Palais-Royal, the Halles and the Grève.
july_12-rouse_the_centre-text = Paris suivra le Palais-Royal, les Halles et la Grève.

# source: Rouse the centre
july_12-rouse_the_centre-name = Soulever le centre

# source: Everything that Paris eats and drinks is taxed at the wall.
july_12-burn_the_barriers-text = Ce que Paris mange et boit paie l'entrée au mur.

# source: Burn the barriers
july_12-burn_the_barriers-name = Brûler les barrières

# source: Tomorrow there will be mouths to feed.
july_12-feed_the_faubourgs-text = Demain, il y aura des bouches à nourrir.

# source: Feed the faubourgs
july_12-feed_the_faubourgs-name = Nourrir les faubourgs

# source: Without the heart of the city, a rising is only a riot.
july_12-keep_the_centre-text = Sans le cœur de la ville, un soulèvement n'est qu'une émeute.

# source: Keep the centre
july_12-keep_the_centre-name = Garder le centre

# source: A fed city goes home to bed, unless there is something to stay up for.
july_12-send_them_home-text = Une ville qui a mangé rentre se coucher, à moins d'avoir une raison de veiller.

# source: Send them home
july_12-send_them_home-name = Les renvoyer chez eux

# source: Tomorrow's queues will be shorter.
july_12-keep_bread_cheap-text = Demain, les queues seront plus courtes.

# source: Keep bread cheap
july_12-keep_bread_cheap-name = Contenir le prix du pain

# source: Necker is dismissed
july_12-necker_dismissed-name = Necker est renvoyé

# source: He was told yesterday to leave the kingdom, and to tell nobody.
july_12-necker_dismissed-text = Il a reçu hier l'ordre de quitter le royaume, et de n'en rien dire.

# source: Sabres in the Tuileries
july_12-lambesc_rides_in-name = Des sabres aux Tuileries

# source: The Prince de Lambesc has led his horsemen in among the Sunday strollers.
july_12-lambesc_rides_in-text = Le prince de Lambesc a lancé ses cavaliers parmi les promeneurs du dimanche.

# source: The theatres close
july_12-theatres_close-name = Les théâtres ferment

# source: There will be no play on a day of mourning, and the audiences pour into the street.
july_12-theatres_close-text = On ne jouera pas un jour de deuil, et les spectateurs se répandent dans la rue.

# source: Besenval sends for help
july_12-besenval_stirs-name = Besenval demande du renfort

# source: The heart of the city is slipping away, and he calls on the camp.
july_12-besenval_stirs-text = Le cœur de la ville lui échappe, et il fait appel au camp.

# source: The French Guards break out
july_12-guards_fire-name = Les Gardes françaises forcent la consigne

# source: Some have left their barracks, and fired on the Royal-Allemand.
july_12-guards_fire-text = Certains ont quitté leur caserne et tiré sur le Royal-Allemand.

# source: Cheer them
july_12-guards_fire-cheer_them-name = Les acclamer

# source: Stand them drinks
july_12-guards_fire-stand_them_drinks-name = Leur payer à boire

# source: Disown the mutineers
july_12-guards_fire-disown_the_mutineers-name = Désavouer les mutins

# source: Pay the rest
july_12-guards_fire-pay_the_rest-name = Payer les autres

## 1_july_12_hints.fronde

# source: a riot can be started in { $d }, and would succeed
is_ripe-phrase = une émeute peut éclater dans { $d }, et réussirait

# source: The enemy holds two of the three districts that matter. Four turns of that in a row win for the Revolution, five for the Crown. Throw everything at the weaker one.
july_12-the_centre_is_slipping-text = L'adversaire tient deux des trois quartiers qui comptent. Il faut ainsi quatre tours de suite à la Révolution pour gagner, cinq à la Couronne. Jetez tout sur le moins solide.

# source: The city is calm, and from turn { $nightfall } three calm turns in a row win for the Crown. To prevent it, hold two of the three districts that matter, or make bread dear until the mean unrest is above { $calm_unrest }.
july_12-the_city_is_settling-text = La ville est calme, et à partir du tour { $nightfall }, trois tours calmes de suite font gagner la Couronne. Pour l'en empêcher, tenez deux des trois quartiers qui comptent, ou faites monter le prix du pain jusqu'à ce que l'agitation moyenne dépasse { $calm_unrest }.

# source: From turn { $nightfall } the crowd can burn a customs barrier a turn, and wins with { $barriers_to_burn }. Each takes { $barrier_unrest } unrest and a unit on the spot. Pay the bakers to slow the unrest, or Offer relief work to a Journeyman who waits at a barrier.
july_12-the_faubourgs_are_stirring-text = À partir du tour { $nightfall }, la foule peut brûler une barrière d'octroi par tour, et elle gagne si elle en brûle { $barriers_to_burn }. Il lui faut pour chacune { $barrier_unrest } d'agitation et une unité sur place. Indemnisez les boulangers pour freiner l'agitation, ou embauchez aux ateliers de charité un Compagnon posté à une barrière.

# source: Both sides plan in secret, then all the orders are carried out. Each order costs Action Points (AP), and some cost money. AP come back every turn and cannot be saved; money can.
july_12-orders_cost-text = Les deux camps préparent leur tour en secret, puis tous les ordres sont exécutés. Chaque ordre coûte des Points d'action (PA), et certains de l'argent. Les PA reviennent à chaque tour et ne se gardent pas ; l'argent, si.

# source: To win, hold two of the Palais-Royal, the Halles and the Grève for four turns in a row. Try Harangue at the Palais-Royal, where Desmoulins is waiting. Then Recruit a Journeyman and a Café speaker in the Halles.
july_12-first_order_revolution-text = Pour gagner, tenez deux quartiers parmi le Palais-Royal, les Halles et la Grève pendant quatre tours de suite. Essayez Haranguer au Palais-Royal, où Desmoulins attend. Recrutez ensuite un Compagnon et un Orateur de café aux Halles.

# source: To win, hold two of the Palais-Royal, the Halles and the Grève for five turns in a row. Try Patrol in the Halles and on the Grève, and Recruit a second Watchman on the Grève.
july_12-first_order_law-text = Pour gagner, tenez deux quartiers parmi le Palais-Royal, les Halles et la Grève pendant cinq tours de suite. Essayez Patrouiller aux Halles et sur la Grève, et Recruter un second Archer du guet sur la Grève.

# source: Move takes a unit to a bordering district. Recruit puts a new one in any district that the Crown does not hold. Most other orders need a unit that is on the spot when you plan, so bring people in a turn ahead. Now Harangue both at the Palais-Royal and in the Halles, and Move or Recruit one more unit into the Halles.
july_12-moving_revolution-text = Déplacer mène une unité dans un quartier voisin. Recruter en place une nouvelle dans tout quartier que la Couronne ne tient pas. La plupart des autres ordres exigent une unité déjà sur place quand vous les donnez : amenez vos gens un tour à l'avance. Haranguez maintenant au Palais-Royal et aux Halles, puis déplacez ou recrutez une unité de plus aux Halles.

# source: Move takes a unit to a bordering district. Recruit puts a Watchman in any district that the Revolution does not hold; soldiers must start on your own ground, and are paid every turn. Most other orders need a unit that is on the spot when you plan. Patrol both districts again, and Move someone into the Halles.
july_12-moving_law-text = Déplacer mène une unité dans un quartier voisin. Recruter place un Archer du guet dans tout quartier que la Révolution ne tient pas ; les soldats doivent partir de chez vous, et touchent une solde à chaque tour. La plupart des autres ordres exigent une unité déjà sur place quand vous les donnez. Patrouillez encore dans les deux quartiers, et déplacez quelqu'un aux Halles.

# source: Your Journeyman in the Faubourg Saint-Denis is one move from the Halles, and moving costs no money.
july_12-call_the_journeyman-text = Votre Compagnon du faubourg Saint-Denis est à un déplacement des Halles, et se déplacer ne coûte pas d'argent.

# source: Your French Guard in the Cité is one move from the Halles, and moving costs no money.
july_12-call_the_guard-text = Votre Garde-française de la Cité est à un déplacement des Halles, et se déplacer ne coûte pas d'argent.

# source: Every turn, each unit pulls the influence of its district toward its side. At { $control_influence } your way, you take the district: you get its income and its landmarks, and the enemy cannot recruit there. It stays yours until they reach { $control_influence } their way. Keep pushing in the same two districts.
july_12-influence_and_holding-text = À chaque tour, chaque unité tire l'influence de son quartier vers son camp. À { $control_influence } en votre faveur, vous prenez le quartier : son revenu et ses lieux marquants sont à vous, et l'adversaire ne peut plus y recruter. Il vous reste tant que l'adversaire n'atteint pas { $control_influence } en sa faveur. Insistez dans les deux mêmes quartiers.

# source: Send for a convoy now: grain is slow to come, and dear bread stirs up the faubourgs.
july_12-order_grain-text = Faites venir un convoi dès maintenant : le grain tarde, et le pain cher agite les faubourgs.

# source: As things stand, the enemy pulls harder than you in at least two of the three districts that matter. Gather your units in two of them, but share them out: beyond { $crowded_influence } a turn, influence counts for half.
july_12-outweighed-text = Pour l'heure, l'adversaire pèse plus que vous dans au moins deux des trois quartiers qui comptent. Rassemblez vos unités dans deux d'entre eux, mais répartissez-les : au-delà de { $crowded_influence } par tour, l'influence ne compte que pour moitié.

# source: Unrest is your fuel, and Harangue adds to it. From { $riot_least_unrest }, a unit of the crowd can Take to the streets. The riot has your units' Strength, and one more for every { $unrest_per_rioter } unrest. If that beats the Crown's Strength there, you gain { $riot_influence } influence; if not, one of your units is arrested.
july_12-riots_revolution-text = L'agitation est votre ressort, et Haranguer la fait monter. À partir de { $riot_least_unrest }, une unité de la foule peut Descendre dans la rue. L'émeute a la Force de vos unités, plus un par tranche de { $unrest_per_rioter } d'agitation. Si elle dépasse la Force de la Couronne sur place, vous gagnez { $riot_influence } d'influence ; sinon, une de vos unités est arrêtée.

# source: From { $riot_least_unrest } unrest, the Revolution can start a riot. It has its units' Strength, and one more for every { $unrest_per_rioter } unrest. Match that with your own Strength there, or lose { $riot_influence } influence. Soldiers can also Charge: each side adds a die to its Strength, and the winner gains { $assault_influence } influence.
july_12-riots_law-text = À partir de { $riot_least_unrest } d'agitation, la Révolution peut lancer une émeute. Celle-ci a la Force de ses unités, plus un par tranche de { $unrest_per_rioter } d'agitation. Opposez-lui autant de Force sur place, ou perdez { $riot_influence } d'influence. Les soldats peuvent aussi Charger : chaque camp ajoute un dé à sa Force, et le vainqueur gagne { $assault_influence } d'influence.

# source: The less grain on the market, the dearer the loaf; above { $bearable_loaf } sous, unrest rises in the working quarters. Stop the carts takes a sack off the market and into your store. Hand out bread turns a sack into influence.
july_12-bread_revolution-text = Moins il y a de grain sur le marché, plus le pain est cher ; au-dessus de { $bearable_loaf } sous, l'agitation monte dans les quartiers populaires. Arrêter les charrettes fait passer un sac du marché à votre réserve. Distribuer du pain change un sac en influence.

# source: The less grain on the market, the dearer the loaf; above { $bearable_loaf } sous, unrest rises in the working quarters. Send for a convoy, and it arrives as the next turn ends, with a sack for your own store. Hand out bread turns a sack into influence.
july_12-bread_law-text = Moins il y a de grain sur le marché, plus le pain est cher ; au-dessus de { $bearable_loaf } sous, l'agitation monte dans les quartiers populaires. Faites venir un convoi : il arrive à la fin du tour suivant, avec un sac pour votre réserve. Distribuer du pain change un sac en influence.

# source: Night is falling, and you have another way to win: burn { $barriers_to_burn } customs barriers. Each takes a unit of the crowd and { $barrier_unrest } unrest, which dear bread will bring you in the faubourgs.
july_12-barriers_revolution-text = La nuit tombe, et vous avez une autre façon de gagner : brûler { $barriers_to_burn } barrières d'octroi. Il faut pour chacune une unité de la foule et { $barrier_unrest } d'agitation, que le pain cher vous donnera dans les faubourgs.

# source: Night is falling. From now on the crowd can burn a customs barrier a turn, where unrest is at least { $barrier_unrest }, and wins with { $barriers_to_burn }. Cheap bread is your answer, and your other way to win: keep the mean unrest of the working quarters at { $calm_unrest } or less for three turns, without losing the centre.
july_12-barriers_law-text = La nuit tombe. Désormais, la foule peut brûler une barrière d'octroi par tour, là où l'agitation atteint { $barrier_unrest }, et elle gagne si elle en brûle { $barriers_to_burn }. Le pain bon marché est votre parade, et votre autre façon de gagner : gardez l'agitation moyenne des quartiers populaires à { $calm_unrest } ou moins pendant trois tours, sans perdre le centre.

# source: Your recruits and riots draw Heat. From { $alert_heat } the Crown has more AP, and at { $crackdown_heat } it raids you for free. But each riot also costs it Legitimacy, and under { $coup_legitimacy } it risks a coup.
july_12-heat_revolution-text = Vos recrues et vos émeutes font monter la Chaleur. À partir de { $alert_heat }, la Couronne a plus de PA, et à { $crackdown_heat } elle fait une descente gratuite. Mais chaque émeute lui coûte aussi de la Légitimité, et sous { $coup_legitimacy } elle risque un coup d'État.

# source: The Revolution's recruits and riots draw Heat. From { $alert_heat } you have more AP, and at { $crackdown_heat } a free raid. But each riot costs you Legitimacy: under { $coup_legitimacy } you risk a coup, and a second coup loses the game.
july_12-heat_law-text = Les recrues et les émeutes de la Révolution font monter la Chaleur. À partir de { $alert_heat }, vous avez plus de PA, et à { $crackdown_heat } une descente gratuite. Mais chaque émeute vous coûte de la Légitimité : sous { $coup_legitimacy } vous risquez un coup d'État, et le second fait perdre la partie.

# source: This is the last turn on which a win is worth a second star.
july_12-be_ahead_now-text = C'est le dernier tour où une victoire vaut une deuxième étoile.

# source: Every unit belongs to a faction. Under { $loyal_loyalty } loyalty, a faction may refuse orders that use its units. News often asks both sides for an answer, which costs no AP and can win or lose a faction.
july_12-factions_and_news-text = Chaque unité appartient à une faction. Sous { $loyal_loyalty } de loyauté, une faction peut refuser les ordres qui passent par ses unités. Les nouvelles demandent souvent une réponse aux deux camps : elle ne coûte pas de PA, et peut gagner ou perdre une faction.

# source: Today's news is about the French Guards. If the turn leaves them under { $restless_loyalty } loyalty, they go over to the Revolution.
july_12-guards_in_the_balance-text = La nouvelle du jour concerne les Gardes françaises. Si le tour les laisse sous { $restless_loyalty } de loyauté, elles passent à la Révolution.

# source: A win is one star, and winning by turn { $second_star_turn } is another. For the third, hand out bread in a faubourg and end with four sacks in your store. If nobody has won after turn { $level_turns }, the Crown has.
july_12-stars_revolution-text = La victoire vaut une étoile, et gagner au plus tard au tour { $second_star_turn } une autre. Pour la troisième, distribuez du pain dans un faubourg et finissez avec quatre sacs en réserve. Si personne n'a gagné après le tour { $level_turns }, la Couronne l'emporte.

# source: A win is one star, and winning by turn { $second_star_turn } is another. For the third, end with the loaf at { $bearable_loaf } sous or less. If nobody has won after turn { $level_turns }, you have.
july_12-stars_law-text = La victoire vaut une étoile, et gagner au plus tard au tour { $second_star_turn } une autre. Pour la troisième, finissez avec le pain à { $bearable_loaf } sous ou moins. Si personne n'a gagné après le tour { $level_turns }, vous l'emportez.

# source: As things stand, a riot would succeed in one of the three districts that matter. Look at Take to the streets.
july_12-riot_is_ripe-text = Pour l'heure, une émeute réussirait dans l'un des trois quartiers qui comptent. Voyez Descendre dans la rue.

# source: As things stand, a riot would succeed in one of the three districts that matter. Moves and recruits come before riots, so there is still time to add Strength.
july_12-riot_is_coming-text = Pour l'heure, une émeute réussirait dans l'un des trois quartiers qui comptent. Déplacements et recrues passent avant les émeutes : il est encore temps d'y ajouter de la Force.

# source: The market is empty. Each turn that leaves it so costs the Crown Legitimacy, and the Faubourgs some of their loyalty.
july_12-market_is_empty-text = Le marché est vide. Chaque tour qui le laisse ainsi coûte de la Légitimité à la Couronne, et de la loyauté aux Faubourgs.

# source: One of your factions is under { $loyal_loyalty } loyalty. An order that it refuses uses up its AP, but not its money.
july_12-faction_wavers-text = Une de vos factions est sous { $loyal_loyalty } de loyauté. Un ordre qu'elle refuse consomme ses PA, mais pas son argent.

## 2_july_14.fronde

# source: the Bastille has fallen
bastille_has_fallen-phrase = la Bastille est tombée

# source: the Bastille has not fallen
bastille_has_fallen-not = la Bastille n'est pas tombée

# source: Bastille taken
bastille_has_fallen-label = Bastille prise

# source: the number of the Crown's prisoners, counting a leader as two
captives-phrase = le nombre de prisonniers de la Couronne, un chef comptant pour deux

# source: the Crown holds at least { $amount } prisoner[s], counting a leader as two
captives-least = la Couronne détient au moins { $amount } prisonnier[s], un chef comptant pour deux

# source: it is turn { $mutiny_turn } or later
a_mutiny_may_come-phrase = l'on est au moins au tour { $mutiny_turn }

# source: the Municipality leans at least { $frightened_leaning } toward the Crown
electors_are_frightened-phrase = la Municipalité penche d'au moins { $frightened_leaning } vers la Couronne

# source: The Bastille, 14 July
july_14-name = La Bastille, 14 juillet

# source: Paris has a militia, and nothing to arm it with. The muskets are at the Invalides, in the west, and the powder is in the Bastille, in the east. The Revolution needs both, unless the regiments turn first, from hunger or at the fall of the fortress. The Crown can hold out until night, jail the leaders, or frighten the electors at the Hôtel de Ville into changing sides.
july_14-text = Paris a une milice, et rien pour l'armer. Les fusils sont aux Invalides, à l'ouest, et la poudre à la Bastille, à l'est. Il faut les deux à la Révolution, à moins que la faim, ou la chute de la forteresse, ne retourne d'abord les régiments. La Couronne peut tenir jusqu'à la nuit, emprisonner les chefs, ou effrayer les électeurs de l'Hôtel de Ville au point qu'ils changent de camp.

# source: The soldiers ask what they are still fighting for, now that the Bastille has fallen.
july_14-on_phase_ends = La Bastille est tombée, et les soldats se demandent pour quoi ils se battent encore.

# source: The day
july_14-on_page = La journée

# source: Army loyalty
july_14-on_page-2 = Loyauté de l'Armée

# source: Municipality
july_14-on_page-3 = Municipalité

# source: Prisoners
july_14-on_page-4 = Prisonniers

# source: Prisoners of the Crown (a leader counts for two): { $captives }.
july_14-on_board = Prisonniers de la Couronne (un chef compte pour deux) : { $captives }.

# source: The soldiers buy their own bread. For each sou that the loaf costs above { $bearable_loaf }, the Army's loyalty settles { $loyalty_per_sou } lower. That of the French Guards, who have been out of hand since Sunday, settles { $sunday_loyalty } lower than usual, and if they change sides the Army loses { $example_loyalty }.
july_14-hungry_regiments-text = Les soldats achètent leur pain. Pour chaque sou que le pain coûte au-delà de { $bearable_loaf }, le point d'équilibre de la loyauté de l'Armée baisse de { $loyalty_per_sou }. Celui des Gardes françaises, que personne ne tient plus depuis dimanche, est plus bas de { $sunday_loyalty }, et si elles changent de camp, l'Armée perd { $example_loyalty } de loyauté.

# source: Hungry regiments
july_14-hungry_regiments-name = Des régiments affamés

# source: No regiment cares to defend what the King could not. On each turn that begins with the Bastille in the Revolution's hands, the Army loses { $lost_fortress_loyalty } loyalty.
july_14-the_lost_fortress-text = Aucun régiment ne tient à défendre ce que le roi n'a pas su garder. À chaque tour qui commence avec la Bastille aux mains de la Révolution, l'Armée perd { $lost_fortress_loyalty } de loyauté.

# source: The lost fortress
july_14-the_lost_fortress-name = La forteresse perdue

# source: The men of property are afraid of the crowd. Each turn, the Municipality leans 1 toward the Crown for every { $heat_per_fright } Heat.
july_14-frightened_electors-text = Les propriétaires ont peur de la foule. À chaque tour, la Municipalité penche de 1 vers la Couronne par tranche de { $heat_per_fright } de Chaleur.

# source: Frightened electors
july_14-frightened_electors-name = Des électeurs effrayés

# source: What July leaves behind
july_14-what_july_leaves-name = Ce que laisse juillet

# source: In the campaign, a Revolution that ends the day with the Bastille has its muskets in October. Otherwise the Crown keeps the fortress, and has Swiss on the Place Louis XV.
july_14-what_july_leaves-text = Dans la campagne, une Révolution qui finit la journée maîtresse de la Bastille a ses fusils en octobre. Sinon, la Couronne garde la forteresse, et des Suisses sur la place Louis-XV.

# source: The Crown cannot recruit in the Bastille while the Revolution has a unit there. The garrison cannot Fall back on the camp: it can only leave by ordinary moves.
july_14-the_siege-text = La Couronne ne peut pas recruter à la Bastille tant que la Révolution y a une unité. La garnison ne peut pas Se replier sur le camp : elle ne sort que par des déplacements ordinaires.

# source: The siege
july_14-the_siege-name = Le siège

# source: A pedlar knows the back ways from the Invalides, but the regiments have had their pay.
july_14-start = Un colporteur connaît les chemins détournés qui partent des Invalides, mais les régiments ont touché leur solde.

# source: The camp is grumbling, but the watch has turned out in the Cité.
july_14-start-2 = Le camp murmure, mais le guet est sorti dans la Cité.

# source: The electors have had the grain of Saint-Lazare carted to market.
july_14-start-3 = Les électeurs ont fait porter au marché le grain de Saint-Lazare.

# source: The crowd has kept the grain of Saint-Lazare for itself.
july_14-start-4 = La foule a gardé pour elle le grain de Saint-Lazare.

# source: The customs barriers still stand, and bring the Crown 2 more money.
july_14-start-5 = Les barrières d'octroi sont toujours debout, et rapportent 2 d'argent de plus à la Couronne.

# source: Sunday's fires have cost the Crown { $barriers_burnt } money, and left more unrest in { $burnt_barriers }.
july_14-start-6 = Les incendies de dimanche ont coûté { $barriers_burnt } d'argent à la Couronne, et l'agitation a monté là où ils ont pris : { $burnt_barriers }.

# source: One is no use without the other.
july_14-muskets_and_powder-text = Les uns ne servent à rien sans l'autre.

# source: Muskets and powder
july_14-muskets_and_powder-name = Les fusils et la poudre

# source: A king whose soldiers will not march has to send them away.
july_14-turn_the_regiments-text = Un roi dont les soldats ne marchent plus doit les renvoyer.

# source: Turn the regiments
july_14-turn_the_regiments-name = Retourner les régiments

# source: The French Guards know how to serve a cannon.
july_14-brothers_in_arms-text = Les Gardes françaises savent servir un canon.

# source: Brothers in arms
july_14-brothers_in_arms-name = Frères d'armes

# source: By nightfall, there may be orders from Versailles.
july_14-deny_them_arms-text = À la nuit, il y aura peut-être des ordres de Versailles.

# source: Deny them arms
july_14-deny_them_arms-name = Leur refuser les armes

# source: A crowd without its leaders goes round in circles.
july_14-fill_the_cells-text = Une foule sans chefs tourne en rond.

# source: Fill the cells
july_14-fill_the_cells-name = Remplir les cachots

# source: Frighten them enough, and they will use their militia on the crowd.
july_14-win_the_electors-text = Qu'ils aient assez peur, et ils lanceront leur milice contre la foule.

# source: Win the electors
july_14-win_the_electors-name = Gagner les électeurs

# source: Keep the King's good name
july_14-keep_the_kings_name-name = Ménager le nom du roi

# source: He will have to reign over these people afterwards.
july_14-keep_the_kings_name-text = Il lui faudra régner sur ces gens-là, ensuite.

# source: The Invalides are weakly held, but Besenval's camp is one move away. The Bastille takes longer: Cut the chains and Send a deputation to weaken it. If one front stalls, work on the Army with dear bread and drink.
july_14-two_fronts_revolution-text = Les Invalides sont mal gardés, mais le camp de Besenval est à un déplacement de là. La Bastille demande plus de temps : Rompre les chaînes et Envoyer une députation l'affaiblissent. Si un front s'enlise, travaillez l'Armée par le pain cher et le vin.

# source: The Invalides will soon fall, unless help comes from the Champ de Mars. Do not give up the Bastille lightly, and watch the price of bread: the Army's loyalty hangs on both.
july_14-two_fronts_law-text = Les Invalides tomberont vite, sans secours du Champ-de-Mars. N'abandonnez pas la Bastille à la légère, et surveillez le prix du pain : la loyauté de l'Armée dépend de l'une comme de l'autre.

# source: The Army is wavering. From turn { $mutiny_turn }, you lose if a turn leaves it under { $mutiny_loyalty } loyalty. Bring down the price of bread, pay a bounty, or fall back on the camp.
july_14-the_army_wavers-text = L'Armée chancelle. À partir du tour { $mutiny_turn }, vous perdez si un tour la laisse sous { $mutiny_loyalty } de loyauté. Faites baisser le prix du pain, versez une prime ou repliez-vous sur le camp.

# source: You lose as soon as the Revolution holds both the Invalides and the Bastille.
july_14-arms_in_reach-text = Vous perdez dès que la Révolution tient à la fois les Invalides et la Bastille.

# source: You lose if two turns in a row end with { $captives_to_win } prisoners, counting a leader as two. Break the gates with an armed unit, or take the prison's district.
july_14-cells_fill-text = Vous perdez si deux tours de suite finissent avec { $captives_to_win } prisonniers, un chef comptant pour deux. Enfoncez les portes avec une unité armée, ou prenez le quartier de la prison.

# source: The electors are taking fright. You lose if two turns in a row leave the Municipality { $frightened_leaning } or more toward the Crown. Draw less Heat, build a District committee, or fix the price of bread.
july_14-the_electors_waver-text = Les électeurs prennent peur. Vous perdez si, deux tours de suite, la Municipalité penche de { $frightened_leaning } ou plus vers la Couronne. Attirez moins de Chaleur, installez un Comité de district ou taxez le pain.

# source: The guns are dragged up until they face the gate.
july_14-train_the_cannon-text = On traîne les pièces jusqu'en face de la porte.

# source: Train the cannon
july_14-train_the_cannon-name = Pointer les canons

# source: Two men climb from a shop roof, with axes.
july_14-cut_the_chains-text = Deux hommes grimpent par le toit d'une boutique, avec des haches.

# source: Cut the chains
july_14-cut_the_chains-name = Rompre les chaînes

# source: The governor asks them to stay for breakfast.
july_14-send_a_deputation-text = Le gouverneur la retient à déjeuner.

# source: Send a deputation
july_14-send_a_deputation-name = Envoyer une députation

# source: Nearly a hundred of the besiegers died that day.
july_14-fire_from_the_towers-text = Près de cent assiégeants sont morts ce jour-là.

# source: Fire from the towers
july_14-fire_from_the_towers-name = Tirer du haut des tours

# source: The pensioners set about it as slowly as they can.
july_14-unscrew_the_hammers-text = Les invalides s'y mettent aussi lentement qu'ils le peuvent.

# source: Unscrew the hammers
july_14-unscrew_the_hammers-name = Saboter les fusils

# source: Flesselles sends the crowd to look where there are none.
july_14-promise_them_muskets-text = Flesselles envoie la foule chercher là où il n'y en a pas.

# source: Promise them muskets
july_14-promise_them_muskets-name = Leur promettre des fusils

# source: A crowd at the Invalides
july_14-crowd_at_the_invalides-name = La foule aux Invalides

# source: Sombreuil, the governor, says that he must write to Versailles.
july_14-crowd_at_the_invalides-text = Sombreuil, le gouverneur, dit qu'il doit écrire à Versailles.

# source: Wait for the reply
july_14-crowd_at_the_invalides-wait_for_the_reply-name = Attendre la réponse

# source: Climb the ditch
july_14-crowd_at_the_invalides-climb_the_ditch-name = Franchir le fossé

# source: Sound out the colonels
july_14-crowd_at_the_invalides-sound_out_the_colonels-name = Sonder les colonels

# source: Order them to march
july_14-crowd_at_the_invalides-order_them_to_march-name = Leur ordonner de marcher

# source: Nobody will ever agree on who fired first.
july_14-shots_in_the_courtyard-text = On ne s'accordera jamais sur qui a tiré le premier.

# source: Cry treachery
july_14-shots_in_the_courtyard-cry_treachery-name = Crier à la trahison

# source: Appeal to the Guards
july_14-shots_in_the_courtyard-appeal_to_the_guards-name = En appeler aux Gardes

# source: Draw back the guns
july_14-shots_in_the_courtyard-draw_back_the_guns-name = Reculer les canons

# source: Stand to arms
july_14-shots_in_the_courtyard-stand_to_arms-name = Rester sous les armes

# source: Shots in the courtyard
july_14-shots_in_the_courtyard-name = Coups de feu dans la cour

# source: Guns from the Grève
july_14-guns_from_the_greve-name = Les canons de la Grève

# source: Men of the French Guards have left their barracks, and are hauling cannon toward the fortress.
july_14-guns_from_the_greve-text = Des Gardes françaises ont quitté leur caserne et traînent des canons vers la forteresse.

# source: A note from Besenval
july_14-hold_to_the_last-name = Un billet de Besenval

# source: The governor is to hold out to the last, and is told that help will come.
july_14-hold_to_the_last-text = Le gouverneur doit tenir jusqu'au bout, et on lui promet du secours.

# source: A note through the gate
july_14-note_through_the_gate-name = Un billet par la porte

# source: De Launay threatens to blow up the fortress, and the quarter with it.
july_14-note_through_the_gate-text = De Launay menace de faire sauter la forteresse, et le quartier avec elle.

# source: Promise them their lives
july_14-note_through_the_gate-promise_them_their_lives-name = Leur promettre la vie sauve

# source: No terms
july_14-note_through_the_gate-no_terms-name = Point de capitulation

# source: Keep him from the powder
july_14-note_through_the_gate-keep_him_from_the_powder-name = L'écarter des poudres

# source: Let the threat stand
july_14-note_through_the_gate-let_the_threat_stand-name = Maintenir la menace

## 3_october.fronde

# source: Legitimacy, as a percentage
cheering_chance-phrase = la Légitimité, prise en pourcentage

# source: the Assembly leans at least { $decree_leaning } toward the Revolution
deputies_call-phrase = l'Assemblée penche d'au moins { $decree_leaning } vers la Révolution

# source: the French Guards take no part, having joined the National Guard
disband_the_guards-phrase = les Gardes françaises, passées dans la Garde nationale, restent hors jeu

# source: move { $u } to { $d }, unless closed streets stop it
march-phrase = déplacez { $u } vers { $d }, sauf si des rues bouclées l'arrêtent

# source: The October Days
october_days-name = Les journées d'Octobre

# source: The harvest is in, and still the bakers are empty. The King has not accepted the Declaration of the Rights of Man, and has called another regiment to Versailles. The Revolution means to march there and bring him back, or to have the Assembly and the public call him to Paris. The Crown must hold the palace, close the road behind the marchers, or get so much bread into the city that nobody cares to march.
october_days-text = La moisson est rentrée, et les boulangeries sont toujours vides. Le roi n'a pas accepté la Déclaration des droits de l'homme, et il a appelé un régiment de plus à Versailles. La Révolution veut y marcher et le ramener, ou le faire appeler à Paris par l'Assemblée et le public. La Couronne doit tenir le château, fermer la route derrière le cortège, ou faire entrer tant de pain dans la ville que nul n'ait envie de marcher.

# source: Sèvres
october_days-sevres-name = Sèvres
    .dans = à Sèvres

# source: Everyone on the Versailles road has to cross its bridge.
october_days-sevres-text = Sur la route de Versailles, tout le monde passe par son pont.

# source: Versailles
october_days-versailles-name = Versailles
    .dans = à Versailles

# source: The King and the Assembly are half a day's walk from Paris.
october_days-versailles-text = Le roi et l'Assemblée sont à une demi-journée de marche de Paris.

# source: Assembly
october_days-on_page = Assemblée

# source: the Château
october_days-chateau-name = le Château

# source: Its railings were made to be admired.
october_days-chateau-text = Ses grilles ont été faites pour être admirées.

# source: the Menus-Plaisirs
october_days-menus_plaisirs-name = les Menus-Plaisirs

# source: The Assembly sits here, with Mounier in the chair.
october_days-menus_plaisirs-text = L'Assemblée y siège, sous la présidence de Mounier.

# source: While the Revolution has a unit in Versailles, the price of bread moves unrest there twice as far as in a working quarter.
october_days-hunger_on_the_march-text = Tant que la Révolution a une unité à Versailles, le prix du pain y fait varier l'agitation deux fois plus que dans un quartier populaire.

# source: Hunger on the march
october_days-hunger_on_the_march-name = La faim en marche

# source: The Flanders regiment
october_days-the_flanders_regiment-name = Le régiment de Flandre

# source: While the Revolution has a unit in Versailles, the Army's loyalty settles { $fraternising_loyalty } lower. Under { $loyal_loyalty }, the soldiers of Flanders are of little use.
october_days-the_flanders_regiment-text = Tant que la Révolution a une unité à Versailles, le point d'équilibre de la loyauté de l'Armée baisse de { $fraternising_loyalty }. En dessous de { $loyal_loyalty }, les soldats de Flandre ne servent plus à grand-chose.

# source: From turn { $railings_turn }, the Château is shut for the night: the Crown gains { $railings_influence } influence in Versailles each turn, as long as it holds the town.
october_days-the_railings_are_locked-text = À partir du tour { $railings_turn }, le Château est fermé pour la nuit : la Couronne gagne { $railings_influence } d'influence à Versailles à chaque tour, tant qu'elle tient la ville.

# source: The railings are locked
october_days-the_railings_are_locked-name = Les grilles sont fermées

# source: Closed streets stop the march, except for the Market women: no soldier cares to lay a hand on them.
october_days-let_the_women_pass-text = Des rues bouclées arrêtent la marche, sauf les Marchandes : aucun soldat ne tient à porter la main sur elles.

# source: Let the women pass
october_days-let_the_women_pass-name = Laissez passer les femmes

# source: The King has forbidden his troops to fire on women: each assault by the Crown costs it { $firing_legitimacy } Legitimacy.
october_days-orders_not_to_fire-text = Le roi a défendu à ses troupes de tirer sur des femmes : chaque assaut de la Couronne lui coûte { $firing_legitimacy } de Légitimité.

# source: Orders not to fire
october_days-orders_not_to_fire-name = Défense de tirer

# source: The watch has opened a guardhouse in { $d }.
october_days-start = Le guet a ouvert un corps de garde dans { $d }.

# source: A barge has come in, and the deputies are losing patience with the King.
october_days-start-2 = Un bateau est arrivé, et les députés perdent patience avec le roi.

# source: The market is barer than ever, and there is flour in the King's stores.
october_days-start-3 = Le marché est plus dégarni que jamais, et il y a de la farine dans les magasins du roi.

# source: Paris took the Bastille in July, and has kept its muskets: the Revolution's armed units are stronger.
october_days-start-4 = Paris a pris la Bastille en juillet et a gardé ses fusils : les unités armées de la Révolution sont plus fortes.

# source: The Bastille held out in July, and the Swiss never left the Place Louis XV.
october_days-start-5 = La Bastille a tenu en juillet, et les Suisses n'ont jamais quitté la place Louis-XV.

# source: Bring back the baker
october_days-fetch_the_baker-name = Ramener le boulanger

# source: With the King in Paris, they say, there will be bread.
october_days-fetch_the_baker-text = Avec le roi à Paris, dit-on, il y aura du pain.

# source: A crowd that has slept in the courtyard will not leave without him.
october_days-stay_until_morning-text = Une foule qui a dormi dans la cour ne repartira pas sans lui.

# source: Stay until morning
october_days-stay_until_morning-name = Rester jusqu'au matin

# source: If the deputies and the public both call him to Paris, he cannot stay away.
october_days-speak_for_the_nation-text = Si les députés et le public l'appellent ensemble à Paris, il ne pourra pas s'y refuser.

# source: Speak for the nation
october_days-speak_for_the_nation-name = Parler au nom de la nation

# source: Nobody wants to walk home with empty hands.
october_days-wagons_of_flour-text = Personne ne veut rentrer les mains vides.

# source: Wagons of flour
october_days-wagons_of_flour-name = Des chariots de farine

# source: Stay at Versailles
october_days-stay_at_versailles-name = Demeurer à Versailles

# source: A king who is taken to Paris will not leave it when he likes.
october_days-stay_at_versailles-text = Un roi que l'on mène à Paris n'en sort pas quand il veut.

# source: Nobody walks all day in the rain for what is at the corner of the street.
october_days-fill_the_markets-text = Nul ne marche tout un jour sous la pluie pour ce qu'il trouve au coin de la rue.

# source: Fill the markets
october_days-fill_the_markets-name = Remplir les marchés

# source: Cut off from Paris, the marchers are only so many wet petitioners.
october_days-hold_the_bridges-text = Coupé de Paris, le cortège n'est plus qu'une troupe de solliciteurs trempés.

# source: Hold the bridges
october_days-hold_the_bridges-name = Tenir les ponts

# source: They still cheer him, when they see him.
october_days-father_of_his_people-text = On l'acclame encore, quand on le voit.

# source: Father of his people
october_days-father_of_his_people-name = Le père de son peuple

# source: March on Versailles takes a district's whole crowd to Sèvres, however far that is, and a second march takes it on to Versailles. Leave someone in Paris to Stop the carts, or the Crown will fill the markets.
october_days-the_road_revolution-text = Marcher sur Versailles mène toute la foule d'un quartier à Sèvres, quelle que soit la distance, et une seconde marche la mène à Versailles. Laissez quelqu'un à Paris pour Arrêter les charrettes, ou la Couronne remplira les marchés.

# source: The crowd can be at Sèvres in one march, and at Versailles in two. Cheap bread weakens it there, and a full market wins the day.
october_days-the_road_law-text = La foule peut être à Sèvres en une marche, et à Versailles en deux. Le pain bon marché l'y affaiblit, et un marché bien garni vous donne la victoire.

# source: You lose if the Revolution holds Versailles for two turns in a row, or on the last.
october_days-palace_at_risk-text = Vous perdez si la Révolution tient Versailles deux tours de suite, ou au dernier.

# source: The deputies and the public are close to calling the King to Paris. Address the Assembly, or win back Opinion: the Revolution needs both.
october_days-the_nation_is_stirring-text = Les députés et le public sont près d'appeler le roi à Paris. Adressez-vous à l'Assemblée, ou regagnez l'Opinion : il faut les deux à la Révolution.

# source: March on Versailles
october_days-march_on_versailles-name = Marcher sur Versailles

# source: They set off in the rain, dragging cannon behind them.
october_days-march_on_versailles-text = Elles partent sous la pluie, en traînant des canons.

# source: Petition the King
october_days-petition_the_king-name = Supplier le roi

# source: The girl who is to speak for them asks for bread, and faints.
october_days-petition_the_king-text = La jeune fille qui doit parler pour toutes demande du pain, et s'évanouit.

# source: Invade the Assembly
october_days-invade_the_assembly-name = Envahir l'Assemblée

# source: Wet through, the marchers sit down among the deputies.
october_days-invade_the_assembly-text = Trempées, les marcheuses s'assoient parmi les députés.

# source: The toasts are heard as far as Paris.
october_days-give_a_banquet-text = Les toasts s'entendent jusqu'à Paris.

# source: Give a banquet
october_days-give_a_banquet-name = Donner un banquet

# source: Accept the Declaration
october_days-accept_the_declaration-name = Accepter la Déclaration

# source: Mounier has waited all evening for the signature.
october_days-accept_the_declaration-text = Mounier a attendu la signature toute la soirée.

# source: There is no knowing whether they will cheer.
october_days-appear_on_the_balcony-text = Nul ne sait s'ils vont acclamer.

# source: The crowd in the courtyard cheers the King.
october_days-appear_on_the_balcony-do = Dans la cour, la foule acclame le roi.

# source: The crowd answers the King with one cry: to Paris!
october_days-appear_on_the_balcony-do-2 = La foule répond au roi d'un seul cri : à Paris !

# source: Appear on the balcony
october_days-appear_on_the_balcony-name = Paraître au balcon

# source: The Bodyguards' banquet
october_days-cockade_trampled-name = Le banquet des gardes du corps

# source: Paris has heard that the national cockade was trampled there.
october_days-cockade_trampled-text = Paris a appris qu'on y aurait foulé aux pieds la cocarde nationale.

# source: Beat the drum
october_days-cockade_trampled-beat_the_drum-name = Battre le tambour

# source: Print every toast
october_days-cockade_trampled-print_every_toast-name = Imprimer chaque toast

# source: Stand by the officers
october_days-cockade_trampled-stand_by_the_officers-name = Soutenir les officiers

# source: Disown the toasts
october_days-cockade_trampled-disown_the_toasts-name = Désavouer les toasts

# source: The King is out hunting
october_days-king_is_hunting-name = Le roi est à la chasse

# source: He is fetched back from Meudon, to a council that cannot agree.
october_days-king_is_hunting-text = On le ramène de Meudon, devant un conseil divisé.

# source: Press on in the rain
october_days-king_is_hunting-press_on_in_the_rain-name = Presser le pas sous la pluie

# source: Wait for the stragglers
october_days-king_is_hunting-wait_for_the_stragglers-name = Attendre les retardataires

# source: Order bread for Paris
october_days-king_is_hunting-order_bread_for_paris-name = Ordonner qu'on ravitaille Paris

# source: Harness the carriages
october_days-king_is_hunting-harness_the_carriages-name = Atteler les voitures

# source: The National Guard marches
october_days-national_guard_marches-name = La garde nationale se met en marche

# source: Lafayette has argued for hours, and his men will go with him or without him.
october_days-national_guard_marches-text = Lafayette a parlementé des heures, et ses hommes partiront avec ou sans lui.

# source: Swear them to the King
october_days-national_guard_marches-swear_them_to_the_king-name = Leur faire jurer fidélité au roi

# source: Hurry them on
october_days-national_guard_marches-hurry_them_on-name = Hâter leur marche

# source: Trust him with the gates
october_days-national_guard_marches-trust_him_with_the_gates-name = Lui confier les grilles

# source: Double the sentries
october_days-national_guard_marches-double_the_sentries-name = Doubler les sentinelles

## map.fronde

# source: the Place Louis XV
louis_xv-name = la place Louis-XV
    .dans = sur la place Louis-XV

# source: There is nowhere to hide on the widest square in Paris.
louis_xv-text = On ne se cache pas sur la plus vaste place de Paris.

# source: the Tuileries
tuileries-name = les Tuileries
    .dans = aux Tuileries

# source: Swiss porters watch the gates of a palace that the court has left.
tuileries-text = Des suisses gardent les portes d'un palais que la cour a quitté.

# source: the Chaussée-d'Antin
chaussee_d_antin-name = la Chaussée-d'Antin
    .dans = à la Chaussée-d'Antin

# source: the Palais-Royal
palais_royal-name = le Palais-Royal
    .dans = au Palais-Royal

# source: Anything may be said in the gardens of the Duc d'Orléans.
palais_royal-text = On peut tout dire dans les jardins du duc d'Orléans.

# source: the Halles
halles-name = les Halles
    .dans = aux Halles

# source: the Faubourg Saint-Denis
saint_denis-name = le faubourg Saint-Denis
    .dans = au faubourg Saint-Denis

# source: the Grève
greve-name = la Grève
    .dans = sur la Grève

# source: the Bastille
bastille-name = la Bastille
    .dans = à la Bastille

# source: From the towers, the sentries see every street around.
bastille-text = Du haut des tours, les sentinelles voient toutes les rues alentour.

# source: the Faubourg Saint-Antoine
saint_antoine-name = le faubourg Saint-Antoine
    .dans = au faubourg Saint-Antoine

# source: the Cité
cite-name = la Cité

# source: the Champ de Mars
champ_de_mars-name = le Champ-de-Mars
    .dans = au Champ-de-Mars

# source: A parade ground has no doorways.
champ_de_mars-text = Un champ de manœuvre n'a pas de portes cochères.

# source: the Invalides
invalides-name = les Invalides
    .dans = aux Invalides

# source: Saint-Germain
saint_germain-name = Saint-Germain
    .dans = à Saint-Germain

# source: the Faubourg Saint-Marcel
saint_marcel-name = le faubourg Saint-Marcel
    .dans = au faubourg Saint-Marcel

# source: river crossing[s]
crossing-phrase = passage[s] de la Seine

# source: Bridge
bridge-name = Pont

# source: Ferry
ferry-name = Bac

# source: Working quarters
on_page-6 = Quartiers populaires

# source: the Café de Foy
cafe_de_foy-name = le café de Foy

# source: Its tables serve as a rostrum.
cafe_de_foy-text = Ses tables servent de tribune.

# source: the Halle aux Blés
corn_market-name = la Halle aux blés

# source: The city's grain is sold under its great wooden dome.
corn_market-text = Le grain de la ville se vend sous sa grande coupole de bois.

# source: the Hôtel de Ville
hotel_de_ville-name = l'Hôtel de Ville

# source: The electors of Paris have chosen their deputies, and have not gone home.
hotel_de_ville-text = Les électeurs de Paris ont choisi leurs députés, et ne sont pas rentrés chez eux.

# source: the eight towers
fortress-name = les huit tours

# source: In July they guard seven prisoners, and the powder from the Arsenal.
fortress-text = En juillet, elles gardent sept prisonniers et la poudre de l'Arsenal.

# source: Saint-Lazare
saint_lazare-name = Saint-Lazare

# source: The lofts of the priory are said to be full.
saint_lazare-text = On dit pleins les greniers du prieuré.

# source: while the French Guards serve the Crown, they gain { $depot_loyalty } loyalty if it holds the depot, and lose as much if the Revolution does
sway_the_guards-phrase = tant que les Gardes françaises servent la Couronne, leur loyauté monte de { $depot_loyalty } si celle-ci tient le dépôt, et baisse d'autant si c'est la Révolution

# source: the Guards' depot
guards_depot-name = le dépôt des Gardes

# source: The French Guards are quartered among the people they may be told to fire on.
guards_depot-text = Les Gardes françaises logent parmi ceux sur qui on peut leur ordonner de tirer.

# source: the Conciergerie
conciergerie-name = la Conciergerie

# source: The prison of the Parlement stands on the river.
conciergerie-text = La prison du Parlement donne sur le fleuve.

# source: the Abbaye
abbaye-name = l'Abbaye

# source: In June a crowd broke in to free some mutinous French Guards.
abbaye-text = En juin, la foule l'a forcée pour délivrer des gardes-françaises mutinés.

# source: the Hôtel des Invalides
armoury-name = l'hôtel des Invalides

# source: Some thirty thousand muskets lie in its cellars.
armoury-text = Quelque trente mille fusils dorment dans ses caves.

# source: the École militaire
ecole_militaire-name = l'École militaire

# source: The troops called to Paris are camped at its door.
ecole_militaire-text = Les troupes appelées à Paris campent à sa porte.

# source: the Fontainebleau barrier
customs_barrier-name = la barrière de Fontainebleau

# source: Wine, meat and firewood pay the tax farmers on their way in.
customs_barrier-text = Le vin, la viande et le bois y paient l'entrée aux fermiers généraux.

## news.fronde

# source: The mills stand idle
still_weather-name = Les moulins chôment

# source: The rivers are low, and there is no wind.
still_weather-text = Les rivières sont basses, et il n'y a pas de vent.

# source: Blame the ministers
still_weather-blame_the_ministers-name = Accuser les ministres

# source: Grind by hand
still_weather-grind_by_hand-name = Moudre à bras

# source: Wait for rain
still_weather-wait_for_rain-name = Attendre la pluie

# source: Hire horse mills
still_weather-hire_horse_mills-name = Louer des moulins à manège

# source: The boat from Corbeil
corbeil_boat-name = Le bateau de Corbeil

# source: A flour barge ties up below the Grève.
corbeil_boat-text = Un chaland de farine s'amarre au bas de la Grève.

# source: Take the credit
corbeil_boat-take_the_credit-name = S'en attribuer le mérite

# source: Buy on the quay
corbeil_boat-buy_on_the_quay-name = Acheter sur le quai

# source: The sacks have set so hard that they are opened with an axe.
spoiled_flour-text = Les sacs ont tant durci qu'on les ouvre à la hache.

# source: Show it in the streets
spoiled_flour-show_it_in_the_streets-name = Les montrer dans les rues

# source: Demand an inquiry
spoiled_flour-demand_an_inquiry-name = Réclamer une enquête

# source: Bake it anyway
spoiled_flour-bake_it_anyway-name = Les cuire quand même

# source: Tip it in the river
spoiled_flour-tip_it_in_the_river-name = Les jeter à la rivière

# source: Spoiled flour
spoiled_flour-name = Farines gâtées

# source: The hussars are coming
hussars_rumour-name = Les hussards arrivent

# source: Everyone knows someone who has seen them.
hussars_rumour-text = Chacun connaît quelqu'un qui les a vus.

# source: Keep calm
hussars_rumour-keep_calm-name = Garder son calme

# source: Dig up the street
hussars_rumour-dig_up_the_street-name = Dépaver la rue

# source: Deny it
hussars_rumour-deny_it-name = Démentir

# source: Let them believe it
hussars_rumour-let_them_believe_it-name = Laisser croire

# source: Talk of bankruptcy
bankruptcy_feared-name = Bruits de banqueroute

# source: Half of Paris has lent money to the King.
bankruptcy_feared-text = La moitié de Paris a prêté de l'argent au roi.

# source: Guarantee the debt
bankruptcy_feared-guarantee_the_debt-name = Garantir la dette

# source: Borrow while you can
bankruptcy_feared-borrow_while_you_can-name = Emprunter tant qu'il est temps

# source: The Duke's gold
orleans_gold-name = L'or du duc

# source: It is whispered that the Duc d'Orléans is paying for all this.
orleans_gold-text = On murmure que le duc d'Orléans paie tout cela.

# source: Disown him
orleans_gold-disown_him-name = Le désavouer

# source: Ask for some
orleans_gold-ask_for_some-name = En demander sa part

# source: Spread the story
orleans_gold-spread_the_story-name = Répandre le bruit

# source: Have him watched
orleans_gold-have_him_watched-name = Le faire surveiller

## both.fronde

# source: People remember who fed them.
hand_out_bread-text = On se souvient de qui vous a nourri.

# source: Hand out bread
hand_out_bread-name = Distribuer du pain

# source: It is only hoarding when the other side does it.
buy_up_grain-text = Il n'y a d'accapareurs que dans l'autre camp.

# source: Buy up grain
buy_up_grain-name = Acheter le grain

# source: The carts go to market by daylight, for everyone to see.
open_the_stores-text = Les charrettes vont au marché en plein jour, pour que chacun les voie.

# source: Open the stores
open_the_stores-name = Ouvrir les réserves

# source: The just price is chalked on every baker's door.
fix_the_price-text = Le juste prix est écrit à la craie sur la porte de chaque boulanger.

# source: Fix the price
fix_the_price-name = Taxer le pain

# source: A letter read out at the bar is in every paper by morning.
address_the_assembly-text = Une lettre lue à la barre est dans tous les journaux le lendemain.

# source: Address the assembly
address_the_assembly-name = S'adresser à l'Assemblée

## common.fronde

# source: Ring the tocsin
sound_the_alarm-name = Sonner le tocsin

# source: One belfry answers another.
sound_the_alarm-text = Les clochers se répondent.

# source: Rush out a pamphlet
print_an_extra-name = Lancer un pamphlet

## law.fronde

# source: Better to give up a street than to lose a regiment in it.
fall_back_on_the_camp-text = Mieux vaut céder une rue qu'y perdre un régiment.

# source: Fall back on the camp
fall_back_on_the_camp-name = Se replier sur le camp

# source: Hooves are heard a long way off on cobbles.
ride_to_the_rescue-text = Les sabots s'entendent de loin sur le pavé.

# source: Ride to the rescue
ride_to_the_rescue-name = Accourir au galop

# source: Confine the Guards
confine_the_guards-name = Consigner les Gardes

# source: Behind a barracks gate, nobody can buy them a drink.
confine_the_guards-text = Derrière la grille d'une caserne, personne ne leur paie à boire.

# source: Flour leaves a trail on the stairs.
search_the_lofts-text = La farine laisse une trace dans l'escalier.

# source: Search the lofts
search_the_lofts-name = Fouiller les greniers

# source: People who wait for hours will talk to anyone.
listen_in_the_queues-text = Qui attend des heures parle au premier venu.

# source: Listen in the queues
listen_in_the_queues-name = Écouter dans les queues

# source: Lettre de cachet
lettre_de_cachet-name = Lettre de cachet

# source: The King's seal needs no charge and no judge.
lettre_de_cachet-text = Le cachet du roi se passe d'accusation et de juge.

# source: The quarter has its culprit, and one oven fewer.
blame_a_baker-text = Le quartier a son coupable, et un four de moins.

# source: Blame a baker
blame_a_baker-name = Accuser un boulanger

# source: An officer points, and a life is staked on his being right.
fire_on_a_ringleader-text = Un officier tend le doigt, et une vie dépend de son coup d'œil.

# source: Fire on a ringleader
fire_on_a_ringleader-name = Tirer sur un meneur

# source: drive { $u } into a bordering district, at random
drive_out-phrase = repoussez { $u } dans un quartier voisin, au hasard

# source: Horses make no difference between rioters and passers-by.
ride_them_down-text = Les chevaux ne distinguent pas les émeutiers des passants.

# source: Ride them down
ride_them_down-name = Lancer les chevaux

# source: There is still wheat in the Beauce, at a price.
send_for_a_convoy-text = Il reste du blé en Beauce, si l'on y met le prix.

# source: Send for a convoy
send_for_a_convoy-name = Faire venir un convoi

# source: Every village on the road is hungry too.
escort_the_carts-text = Chaque village de la route a faim, lui aussi.

# source: Escort the carts
escort_the_carts-name = Escorter les charrettes

# source: They sell at a loss, and send the King the bill.
pay_the_bakers-text = Ils vendent à perte, et envoient la note au roi.

# source: Pay the bakers
pay_the_bakers-name = Indemniser les boulangers

# source: The loaf is grey, and smells of the barge.
stretch_the_flour-text = Le pain est gris, et sent le fond de cale.

# source: Stretch the flour
stretch_the_flour-name = Allonger la farine

# source: The farmer is left with a receipt.
requisition_grain-text = Il reste au fermier un reçu.

# source: Requisition grain
requisition_grain-name = Réquisitionner le grain

# source: There is a day's pay to be had for shifting earth at Montmartre.
offer_relief_work-text = On gagne sa journée à remuer la terre à Montmartre.

# source: Offer relief work
offer_relief_work-name = Embaucher aux ateliers de charité

## revolution.fronde

# source: the Revolution has a unit of the crowd next to { $d }
has_crowd_near-phrase = la Révolution a une unité de la foule dans un quartier voisin de { $d }

# source: move every unit of the crowd from the bordering districts to { $d }
gather_crowd-phrase = amenez dans { $d } toutes les unités de la foule des quartiers voisins

# source: Whoever hears it puts down their work.
follow_the_drum-text = Qui l'entend pose son ouvrage.

# source: Follow the drum
follow_the_drum-name = Suivre le tambour

# source: Shelter at the Palais-Royal
shelter_with_the_duke-name = Se réfugier au Palais-Royal

# source: The police do not enter the house of a prince of the blood.
shelter_with_the_duke-text = La police n'entre pas chez un prince du sang.

# source: Monks are thought to eat well.
search_the_convents-text = Les moines passent pour bien manger.

# source: Search the convents
search_the_convents-name = Fouiller les couvents

# source: Cry famine plot
cry_famine_plot-name = Crier au pacte de famine

# source: There is grain enough, they say, and someone is keeping it back.
cry_famine_plot-text = Il y a bien assez de grain, dit-on, et quelqu'un le retient.

# source: This load will go no further than the end of the street.
stop_the_carts-text = Ce chargement n'ira pas plus loin que le bout de la rue.

# source: Stop the carts
stop_the_carts-name = Arrêter les charrettes

# source: Carters do not argue with pikes.
waylay_the_convoy-text = Les charretiers ne discutent pas avec des piques.

# source: The convoy has taken another road.
waylay_the_convoy-do = Le convoi a pris une autre route.

# source: Waylay the convoy
waylay_the_convoy-name = Intercepter le convoi

# source: the side of { $u } is the weaker in its district
is_outmatched-phrase = le camp de { $u } est le plus faible dans son quartier

# source: Arrest in the nation's name
arrest_in_the_nations_name-name = Arrêter au nom de la nation

# source: He can explain himself at the Hôtel de Ville.
arrest_in_the_nations_name-text = Il s'expliquera à l'Hôtel de Ville.

# source: The crowd will not wait for a trial, and many who see it are sickened.
to_the_lantern-text = La foule n'attend pas de procès, et bien des témoins en ont le cœur soulevé.

# source: To the lantern
to_the_lantern-name = À la lanterne

# source: The shutters give way before the baker does.
besiege_the_bakeries-text = Les volets cèdent avant le boulanger.

# source: Besiege the bakeries
besiege_the_bakeries-name = Assiéger les boulangeries

# source: 4 influence for the Revolution, and 3 more unrest, in each district that borders { $route }
stir_the_neighbours-phrase = dans chaque quartier qui borde { $route }, la Révolution gagne 4 d'influence et l'agitation monte de 3

# source: Necker and Orléans are borrowed from the waxworks, and carried through the streets.
parade_the_busts-text = Necker et Orléans, empruntés au cabinet de cire, sont portés par les rues.

# source: Parade the busts
parade_the_busts-name = Promener les bustes

# source: Burn a customs barrier
burn_a_barrier-name = Brûler une barrière d'octroi

# source: Wine comes in free tonight.
burn_a_barrier-text = Ce soir, le vin entre sans payer.

# source: A leaf will do, if there is no ribbon.
hand_out_cockades-text = Une feuille suffit, faute de ruban.

# source: Hand out cockades
hand_out_cockades-name = Distribuer des cocardes

# source: The toast is to the nation, and someone else is paying.
drink_with_the_soldiers-text = On boit à la nation, et c'est un autre qui paie.

# source: Drink with the soldiers
drink_with_the_soldiers-name = Trinquer avec les soldats

# source: Railings come down, and the anvils ring all night.
forge_pikes-text = On arrache les grilles, et les enclumes sonnent toute la nuit.

# source: Forge pikes
forge_pikes-name = Forger des piques

## statuses.fronde

# source: the grain convoy
convoy-name = Convoi de grain

# source: The wagons are a day away.
convoy-text = Les chariots sont à une journée de route.

# source: a convoy is on the road
convoy_is_coming-phrase = un convoi est en route

# source: no convoy is on the road
convoy_is_coming-not = aucun convoi n'est en route

# source: its load, { $usual_convoy } sack[s] as a rule, reaches the market, and the Crown stores one more
unload_convoy-phrase = son chargement, { $usual_convoy } sac[s] d'ordinaire, arrive au marché, et la Couronne en met un de plus en réserve

# source: A grain convoy reaches the market.
unload_convoy = Un convoi de grain arrive au marché.

# source: the convoy is seized, and the Revolution stores half of its load
capture_convoy-phrase = le convoi est saisi, et la Révolution met en réserve la moitié de son chargement

# source: The grain convoy is seized on the road.
capture_convoy = Le convoi de grain est saisi en chemin.

# source: the escort
escort-name = Escorte
    .gender = f

# source: Dragoons ride beside the carters.
escort-text = Des dragons chevauchent à côté des charretiers.

# source: the fixed price
fixed_price-name = Taxe du pain

# source: Bread is cheap, and the farmers stay at home.
fixed_price-text = Le pain est bon marché, et les fermiers restent chez eux.

# source: the subsidy
subsidy-name = Subvention

# source: The treasury pays a part of every loaf.
subsidy-text = Le Trésor paie une part de chaque pain.

# source: the flour shortage
idle_mills-name = Pénurie de farine

# source: There is wheat, but no flour.
idle_mills-text = Il y a du blé, mais pas de farine.

# source: the wearing of cockades
cockades-name = Port de la cocarde

# source: A hat without one is noticed.
cockades-text = Un chapeau qui n'en a pas se remarque.

# source: the parley
parley-name = Négociation

# source: Nobody gives an order while the talking lasts.
parley-text = Personne ne donne d'ordre tant que l'on parle.

# source: the breach
bridge_down-name = Brèche

# source: The drawbridge is down, and the way into the courtyard is open.
bridge_down-text = Le pont-levis est abattu, et la cour est ouverte.

# source: the sabotage
useless_muskets-name = Sabotage

# source: A musket without its hammer is a club.
useless_muskets-text = Un fusil sans chien n'est qu'un gourdin.

# source: the false trail
false_trail-name = Fausse piste

# source: The crates marked as artillery are full of rags.
false_trail-text = Les caisses marquées « artillerie » sont pleines de chiffons.

# source: the watch on the rooftops
lookouts-name = Guet sur les toits

# source: Nothing moves in the street without a whistle.
lookouts-text = Rien ne bouge dans la rue sans un coup de sifflet.

# source: the blaze
barrier_ablaze-name = Incendie

# source: Everyone has gone to watch.
barrier_ablaze-text = Tout le monde est allé voir.

## strategies.fronde

# source: Starve and burn
starve_and_burn-name = Affamer et brûler

# source: Empty the market
empty_the_market-name = Vider le marché

# source: Pack the halles
pack_the_halles-name = Remplir les Halles

# source: Fill the invalides
fill_the_invalides-name = Remplir les Invalides

# source: Abandon the bastille
abandon_the_bastille-name = Abandonner la Bastille

# source: Buy the regiments
buy_the_regiments-name = Acheter les régiments

# source: Starve the regiments
starve_the_regiments-name = Affamer les régiments

# source: Flood the markets
flood_the_markets-name = Inonder les marchés

# source: Rush the square
rush_the_square-name = Se ruer sur la place

# source: Bread and warrants
bread_and_warrants-name = Du pain et des mandats

# source: All to the bastille
all_to_the_bastille-name = Tous à la Bastille

# source: Calm with bread
calm_with_bread-name = Calmer par le pain

## law.fronde

# source: The city guard is better with drunkards than with crowds.
watchman-text = La garde de Paris s'entend mieux aux ivrognes qu'aux foules.

# source: Watchman
watchman-name = Archer du guet

# source: Parisians call his kind flies.
informer-text = Les Parisiens appellent ses pareils des mouches.

# source: Informer
informer-name = Mouchard

# source: He knows what every baker has in his cellar.
market_inspector-text = Il sait ce que chaque boulanger a dans sa cave.

# source: Market inspector
market_inspector-name = Inspecteur des marchés

# source: French Guard
french_guard-name = Garde-française
    .plural = Gardes-françaises

# source: He drinks with the people he is set to watch.
french_guard-text = Il boit avec ceux qu'il doit surveiller.

# source: Swiss fusilier
swiss-name = Fusilier suisse

# source: He has no cousins in the crowd.
swiss-text = Il n'a pas de cousins dans la foule.

# source: Royal-Allemand trooper
trooper-name = Cavalier du Royal-Allemand

# source: The sight of his sabre angers more people than it frightens.
trooper-text = La vue de son sabre irrite plus de gens qu'elle n'en effraie.

# source: the Gazette de France
gazette-name = la Gazette de France

# source: It reports the King's health, and as little else as it can.
gazette-text = Elle donne des nouvelles de la santé du roi, et le moins possible du reste.

# source: An old soldier, he was promised a quiet post.
pensioner-text = À ce vieux soldat, on avait promis un poste tranquille.

# source: Pensioner
pensioner-name = Invalide

# source: Soldier of Flanders
flanders_soldier-name = Soldat de Flandre

# source: His regiment came to Versailles in September, and has made friends in the town.
flanders_soldier-text = Son régiment est à Versailles depuis septembre, et s'est fait des amis en ville.

# source: King's Bodyguard
bodyguard-name = Garde du corps

# source: He is a nobleman, sworn to the King's person.
bodyguard-text = Ce gentilhomme a prêté serment à la personne du roi.

# source: the Baron de Besenval
besenval-name = le baron de Besenval

# source: He commands in Paris, and waits for orders from Versailles.
besenval-text = Il commande à Paris, et attend les ordres de Versailles.

# source: the Prince de Lambesc
lambesc-name = le prince de Lambesc

# source: The colonel of the Royal-Allemand is a kinsman of the Queen.
lambesc-text = Le colonel du Royal-Allemand est parent de la reine.

# source: Governor de Launay
de_launay-name = le gouverneur de Launay

# source: He was born in the Bastille, and has never had to defend it.
de_launay-text = Il est né à la Bastille, et n'a jamais eu à la défendre.

# source: Jacques de Flesselles
flesselles-name = Jacques de Flesselles

# source: The provost of the merchants is playing for time.
flesselles-text = Le prévôt des marchands cherche à gagner du temps.

# source: the Comte de Saint-Priest
saint_priest-name = le comte de Saint-Priest

# source: The minister would hold the bridges, and send the royal family to Rambouillet.
saint_priest-text = Le ministre voudrait tenir les ponts, et envoyer la famille royale à Rambouillet.

## revolution.fronde

# source: His workshop has had no orders since the winter.
journeyman-text = Son atelier n'a pas eu de commande depuis l'hiver.

# source: Journeyman
journeyman-name = Compagnon

# source: Café speaker
speaker-name = Orateur de café

# source: He needs no more than a chair and a rumour.
speaker-text = Il ne lui faut qu'une chaise et une rumeur.

# source: She has stood in the queue since before dawn.
market_woman-text = Elle fait la queue depuis avant l'aube.

# source: Market woman
market_woman-name = Marchande
    .gender = f

# source: Market porter
porter-name = Fort de la Halle

# source: He carries flour all day, and knows where it goes.
porter-text = Il porte de la farine tout le jour, et sait où elle va.

# source: Any smith can make a pike in an hour.
pikeman-text = N'importe quel forgeron fait une pique en une heure.

# source: Pikeman
pikeman-name = Piquier

# source: He is a householder, with a cockade for a uniform.
militiaman-text = C'est un bourgeois, avec une cocarde pour uniforme.

# source: Militiaman
militiaman-name = Milicien

# source: The best pamphlets are at the bottom of his basket.
pedlar-text = Les meilleurs pamphlets sont au fond de son panier.

# source: Pedlar
pedlar-name = Colporteur

# source: The censors gave up counting in the spring.
pamphleteer-text = Les censeurs ont renoncé à compter dès le printemps.

# source: Pamphleteer
pamphleteer-name = Pamphlétaire

# source: L'Ami du peuple
ami_du_peuple-name = L'Ami du peuple

# source: Marat's new paper sees a plot behind every shortage.
ami_du_peuple-text = Le nouveau journal de Marat voit un complot derrière chaque disette.

# source: Camille Desmoulins
desmoulins-name = Camille Desmoulins

# source: A lawyer without clients, he has lost his stammer for the day.
desmoulins-text = Cet avocat sans causes a cessé de bégayer pour un jour.

# source: Pierre-Augustin Hulin
hulin-name = Pierre-Augustin Hulin

# source: He has been a soldier, and soldiers listen to him.
hulin-text = Il a été soldat, et les soldats l'écoutent.

# source: Thuriot de la Rosière
thuriot-name = Thuriot de la Rosière

# source: His district sends him to reason with the governor.
thuriot-text = Son district l'envoie raisonner le gouverneur.

# source: Stanislas Maillard
maillard-name = Stanislas Maillard

# source: He was at the Bastille, and the women let him lead the way.
maillard-text = Il était à la Bastille, et les femmes le laissent ouvrir la marche.

# source: Mirabeau
mirabeau-name = Mirabeau

# source: He tells the Assembly's president that Paris is on the march.
mirabeau-text = Il avertit le président de l'Assemblée que Paris est en marche.

# source: Lafayette
lafayette-name = Lafayette

# source: He commands the National Guard, and goes where it takes him.
lafayette-text = Il commande la garde nationale, et va où elle le mène.

## works.fronde

# source: It sits in the parish church, day and night.
district_committee-text = Il siège jour et nuit dans l'église de la paroisse.

# source: District committee
district_committee-name = Comité de district

# source: What is kept for the quarter does not reach the market.
flour_loft-text = Ce que l'on garde pour le quartier n'arrive pas au marché.

# source: Flour loft
flour_loft-name = Grenier à farine

# source: People obey what they have voted for.
district_assemblies-text = On obéit à ce que l'on a voté.

# source: District assemblies
district_assemblies-name = Assemblées de district

# source: the muskets of the Invalides
muskets-name = les fusils des Invalides

# source: They are passed up from the cellars, hand to hand.
muskets-text = On les monte des caves, de main en main.

# source: Every district is to find its share of men.
citizen_militia-text = Chaque district doit fournir son contingent.

# source: Citizen militia
citizen_militia-name = Milice bourgeoise

# source: A lantern burns over the door all night.
guardhouse-text = Une lanterne brûle toute la nuit au-dessus de la porte.

# source: Guardhouse
guardhouse-name = Corps de garde

# source: Hand mill
hand_mills-name = Moulin à bras

# source: It turns when neither wind nor water will.
hand_mills-text = Il tourne quand le vent et l'eau s'y refusent.

# source: The articles of war are read out at every roll call.
strict_discipline-text = Les ordonnances militaires sont lues à chaque appel.

# source: Strict discipline
strict_discipline-name = Discipline sévère

# source: It is bought in any port that will sell.
foreign_wheat-text = On les achète dans tous les ports qui veulent bien en vendre.

# source: Foreign wheat
foreign_wheat-name = Blés étrangers

# source: A queue with a soldier at its head stays a queue.
sentries_at_the_bakeries-text = Une queue qui a un soldat à sa tête reste une queue.

# source: Sentries at the bakeries
sentries_at_the_bakeries-name = Sentinelles aux boulangeries
