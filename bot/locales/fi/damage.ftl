command-damage = Heitä vahinko ja haarniska
    .margin = Kuinka paljon hyökkäys ylitti puolustuksen
    .weapon = Aseen lisänopat
    .strength = Hyökkääjän Strength, vain taidoilla Fighting ja Armed Fighting
    .armor = Haarniskan arvo noppina. Jos puuttuu, kohteen oma
    .target = Kuka saa vahingon: nimet pilkuin eroteltuina, ryhmä, pelaajat tai NPCs
    .kind = Mikä haarniska suojaa. Oletus on Trauma, mutta kiinteä amount ohittaa haarniskan
    .amount = Luku tai nopat, kuten 7 tai 2d10, erotuksen sijaan
    .scale = Millä asteikolla vahinko on. Oletuksena kohteen oma
command-heal = Paranna hahmoja tai tarjoa parannusta toisen pelaajan hahmolle
    .amount = Paljonko vahinkoa paranee
    .target = Nimet pilkuin eroteltuina, ryhmä, pelaajat tai NPCs. Jos puuttuu, oma hahmosi
    .form = Parannettava muoto, jos ei nykyinen

choice-kind =
    .trauma = Trauma
    .projectile = Projectile
    .direct = Ohittaa haarniskan

input-margin = Erotus
    .hint = Kuinka paljon hyökkäys voitti
input-weapon = Aseen lisänopat
    .hint = Esimerkiksi +1
input-strength = Strength
    .hint = Vain taidoilla Fighting ja Armed Fighting
input-armor = Kohteen haarniska noppina
    .hint = Esimerkiksi 1

damage-taken =
    { $taken ->
        [0] Ei vahinkoa
       *[other] { $taken } vahinkoa
    }
damage-source =
    .margin = erotuksesta { $margin }
    .weapon = aseesta
    .strength = Strengthistä { $strength }
    .hits = sarjasta
damage-dice =
    { $dice ->
        [one] 1 noppa: { $sources }
       *[other] { $dice } noppaa: { $sources }
    }
    .minimum = { $dice } noppa eli vähimmäismäärä: { $sources }
damage-dealt = Vahinko { $sum }
damage-stopped = Haarniska { $sum }
damage-through = { $dealt } − { $stopped }: läpi menee { $taken }
nobody-wounded = Kukaan ei haavoittunut: kohdetta ei nimetty

wounds =
    .unhurt = Vahingoittumaton
    .flesh = Pintahaavoja
    .light = Lieviä haavoja
    .moderate = Kohtalaisia haavoja
    .serious = Vakavia haavoja
    .deaths_door = Kuoleman porteilla
    .dead = Kuollut
wound-news = { $name }: { $before } → **{ $after }**
    .same = { $name }: yhä { $after }

refusal-margin-or-amount = Anna joko `margin` (ja halutessasi `weapon` ja `strength`) tai kiinteä `amount`.
refusal-armor-ignored = Tämä vahinko ohittaa haarniskan, joten jätä `armor` pois.
offered = { $name } tarjoaa parannusta. Saaja: { $names }. Se tulee voimaan, kun omistaja tai pelinjohtaja hyväksyy.
    .accepted = Antaja: { $name }
in-integrity = Asteikkona on Integrity
refusal-too-many-names = Kohteita voi olla enintään { $limit }.
refusal-nobody-on-side = Täällä ei ole taistelua, jossa olisi ketään ryhmästä ”{ $word }”.
refusal-all-dead = Kaikki ovat kuolleita tai tuhoutuneita. Nimeä kohde, jos haluat silti muuttaa sitä.
left = { $name }: jäljellä { $left }
refusal-no-drama-to-take = Se veisi nopan hahmolta { $roller } hahmon { $name } draamapisteellä, mutta pisteitä ei ole.
damage-offered = Se haavoittaa hahmoa { $name }, kun omistaja tai pelinjohtaja hyväksyy.
from-its-sheet = Jätä tyhjäksi, niin se otetaan NPC:n lomakkeelta
input-damage = Vahinko
    .hint = Esimerkiksi weapon:2 strength:8 armor:1
refusal-bad-damage = En ymmärrä tekstiä ”{ $word }”. Anna vahinko muodossa `weapon:2 strength:8 armor:1`.
refusal-pilot-or-machine = { $word }: sekä ohjaaja että kone ovat vahingoittuneet. Kumpaa parannetaan?
refusal-wounds-gone = { $name } on poistettu tai poistunut taistelunsa mukana, joten sen haavoja ei voi enää korjata.
