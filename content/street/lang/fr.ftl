### Traduction écrite par un modèle.

## formulas.fronde

# source: the number of barricades in the city
barricades_standing-phrase = le nombre de barricades dans la ville

# source: { $s } [has|have] a unit in { $d }
has_units_in-phrase = { $s } [a|ont] une unité dans { $d }

# source: { $s } [has|have] no unit in { $d }
has_units_in-not = { $s } [n'a|n'ont] aucune unité dans { $d }

# source: { $captor } [holds|hold] a prisoner
has_prisoners-phrase = { $captor } [détient|détiennent] un prisonnier

# source: { $captor } [holds|hold] no prisoner
has_prisoners-not = { $captor } ne [détient|détiennent] aucun prisonnier

# source: { $t } [is|are] in play
is_in_play-phrase = { $t } [est|sont] en jeu

# source: { $t } [is|are] not in play
is_in_play-not = { $t } [n'est|ne sont] pas en jeu

# source: { $s } [is|are] in force
is_running-phrase = l'effet { $s } est en vigueur

# source: { $s } [is|are] not in force
is_running-not = l'effet { $s } n'est pas en vigueur

# source: { $s } [holds|hold] { $d }, with { $amount } influence
start_with-phrase = { $s } [tient|tiennent] { $d }, avec { $amount } d'influence

## both.fronde

# source: The walls speak for you by morning.
post_placards-text = Au matin, les murs parlent pour vous.

# source: Post placards
post_placards-name = Placarder des affiches

# source: A go-between settles the terms.
exchange_prisoners-text = Un intermédiaire en règle les conditions.

# source: Exchange prisoners
exchange_prisoners-name = Échanger des prisonniers

## law.fronde

# source: the chance of a warrant against { $target }
warrant_chance-phrase = la probabilité d'exécuter un mandat contre { $target }

# source: A warrant succeeds { $warrant_base } of the time, less { $warrant_per_barricade } for each barricade in its target's district.
warrants-text = Un mandat aboutit dans { $warrant_base } des cas, moins { $warrant_per_barricade } par barricade dans le quartier de sa cible.

# source: Warrants
warrants-name = Mandats d'arrêt

# source: A new coat, a new trade and a new name.
change_disguise-text = Un autre habit, un autre métier, un autre nom.

# source: Change disguise
change_disguise-name = Changer de déguisement

# source: Listen in the cafés
listen_in_the_cafes-name = Écouter dans les cafés

# source: People talk, and someone at the next table writes it down.
listen_in_the_cafes-text = On parle, et quelqu'un prend des notes à la table voisine.

# source: One of them will give an address.
question_the_prisoners-text = L'un d'eux finira par donner une adresse.

# source: The prisoners have nobody to give away.
question_the_prisoners-do = Les prisonniers n'ont personne à dénoncer.

# source: Question the prisoners
question_the_prisoners-name = Interroger les prisonniers

# source: It is easier signed than served.
serve_a_warrant-text = Il est plus facile à signer qu'à exécuter.

# source: { $target } [escapes|escape] arrest.
serve_a_warrant-do = Arrestation manquée : { $target }.

# source: Serve a warrant
serve_a_warrant-name = Exécuter un mandat

# source: A press cannot run away, but everyone sees it taken.
seize_the_presses-text = Une presse ne peut pas fuir, mais tout le monde la voit emporter.

# source: Seize the presses
seize_the_presses-name = Saisir les presses

# source: Both ends of the street are shut before dawn.
raid_the_quarter-text = La rue est fermée aux deux bouts avant l'aube.

# source: Raid the quarter
raid_the_quarter-name = Faire une descente

# source: The warnings have been given.
charge-text = Les sommations ont été faites.

# source: Charge
charge-name = Charger

# source: Better now, where your men are waiting, than later where they are not.
provoke_a_riot-text = Mieux vaut maintenant, là où vos hommes attendent, que plus tard, là où ils ne sont pas.

# source: Provoke a riot
provoke_a_riot-name = Provoquer une émeute

# source: To be seen is half of keeping order.
patrol-text = Se montrer, c'est déjà la moitié du maintien de l'ordre.

# source: Patrol
patrol-name = Patrouiller

# source: Slow work, under the eyes of those who built it.
clear_a_barricade-text = Un lent travail, sous les yeux de ceux qui l'ont dressée.

# source: Clear a barricade
clear_a_barricade-name = Déblayer une barricade

# source: Whoever is out after dark will be asked why.
impose_a_curfew-text = Quiconque sort à la nuit devra dire pourquoi.

# source: Impose a curfew
impose_a_curfew-name = Imposer le couvre-feu

# source: Nobody comes in without papers.
close_the_streets-text = Personne n'entre sans papiers.

# source: Close the streets
close_the_streets-name = Boucler les rues

# source: The ordinary laws are put aside.
declare_a_siege-text = Les lois ordinaires sont mises de côté.

# source: Declare a siege
declare_a_siege-name = Décréter l'état de siège

# source: Loyalty can be hired, for a while.
pay_a_bounty-text = La loyauté se loue, pour un temps.

# source: Pay a bounty
pay_a_bounty-name = Verser une prime

# source: Mercy shows that you are not afraid.
grant_a_pardon-text = La clémence montre que vous n'avez pas peur.

# source: Grant a pardon
grant_a_pardon-name = Accorder une grâce

## revolution.fronde

# source: A friend has an attic that nobody knows of.
go_to_ground-text = Un ami a un grenier que personne ne connaît.

# source: Go to ground
go_to_ground-name = Se terrer

# source: Courtyards and back stairs lead where the streets do not.
take_the_alleys-text = Les cours et les escaliers de service mènent où les rues ne vont pas.

# source: Take the alleys
take_the_alleys-name = Passer par les ruelles

# source: Someone whom nobody notices goes to have a look.
scout_ahead-text = Quelqu'un que nul ne remarque va jeter un coup d'œil.

# source: Scout ahead
scout_ahead-name = Partir en éclaireur

# source: Once his name is in print, he is of no more use to anyone.
name_an_informer-text = Une fois son nom imprimé, il ne sert plus à personne.

# source: Name an informer
name_an_informer-name = Démasquer un mouchard

# source: The furniture goes out of the windows, and the registers after it.
sack_the_post-text = Les meubles passent par les fenêtres, et les registres après eux.

# source: Sack the post
sack_the_post-name = Saccager le poste

# source: The quarter has had enough.
take_to_the_streets-text = Le quartier en a assez.

# source: Take to the streets
take_to_the_streets-name = Descendre dans la rue

# source: Those who have weapons go first.
storm-text = Ceux qui ont des armes passent devant.

# source: Storm
storm-name = Donner l'assaut

# source: The call passes from one quarter to the next.
sound_the_alarm-text = L'appel court d'un quartier à l'autre.

# source: Sound the alarm
sound_the_alarm-name = Sonner l'alarme

# source: Any chair will do for a platform.
harangue-text = La première chaise venue fait une tribune.

# source: Harangue
harangue-name = Haranguer

# source: The sheets are snatched up with the ink still wet.
print_an_extra-text = On s'arrache les feuilles avant que l'encre soit sèche.

# source: Print an extra
print_an_extra-name = Tirer une édition spéciale

# source: Paving stones, planks, and whatever was passing on wheels.
raise_a_barricade-text = Des pavés, des planches, et tout ce qui passait sur des roues.

# source: Raise a barricade
raise_a_barricade-name = Dresser une barricade

# source: The night belongs to those who live here.
smash_the_lamps-text = La nuit est à ceux qui habitent ici.

# source: Smash the lamps
smash_the_lamps-name = Briser les réverbères

# source: A barricade with a flag on it is a government.
hoist_the_flag-text = Une barricade avec un drapeau, c'est un gouvernement.

# source: Hoist the flag
hoist_the_flag-name = Hisser le drapeau

# source: People give what they can, and go home.
pass_the_hat-text = Chacun donne ce qu'il peut, et rentre chez soi.

# source: Pass the hat
pass_the_hat-name = Faire la quête

# source: The turnkeys may think better of resisting.
break_the_gates-text = Les geôliers renonceront peut-être à résister.

# source: The gates hold.
break_the_gates-do = Les portes tiennent bon.

# source: Break the gates
break_the_gates-name = Enfoncer les portes

## statuses.fronde

# source: Shutters are down by nightfall.
curfew-text = Les volets sont clos dès la tombée de la nuit.

# source: Curfew
curfew-name = Couvre-feu

# source: Every way in is watched.
cordon-text = Tous les accès sont surveillés.

# source: Cordon
cordon-name = Cordon

# source: Nobody can tell one face from another.
darkness-text = Nul ne distingue un visage d'un autre.

# source: Darkness
darkness-name = Obscurité
    .gender = f

# source: It can be seen from streets away.
flag_flying-text = On le voit à plusieurs rues de là.

# source: Flag flying
flag_flying-name = Drapeau hissé

# source: The civil authorities answer to the army.
state_of_siege-text = Les autorités civiles obéissent à l'armée.

# source: State of siege
state_of_siege-name = État de siège

## tags.fronde

# source: unit[s] of the crowd
crowd-phrase = unité[s] de la foule
    .gender = f

# source: armed unit[s]
armed-phrase = unité[s] armée[s]
    .gender = f

# source: soldier[s]
soldier-phrase = soldat[s]

# source: police unit[s]
constable-phrase = unité[s] de police
    .gender = f

# source: orator[s]
orator-phrase = orateur[s]

# source: politician[s]
politician-phrase = personnalité[s] politique[s]
    .gender = f

# source: newspaper[s]
newspaper-phrase = [journal|journaux]

# source: [spy|spies]
spy-phrase = espion[s]

# source: working quarter[s]
popular-phrase = quartier[s] populaire[s]
