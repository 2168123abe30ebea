command-forget = Poista se, mitä botti säilyttää sinusta täällä. Botti kysyy ensin

forget-list = Poistetaanko kaikki tämä lopullisesti?
    .characters = **Hahmoja: { $count }**
    .rolls = **Heittoja lokissa: { $count }**, noppatilastosi sekä rivit ja sanat, jotka muistan sinulle
    .tests = **Yhteisiä haasteita ja hyökkäyksiä: { $count }**. Muiden pyytämät haasteet jatkuvat ilman sinua
    .fights = **Johtamiasi taisteluita: { $count }**. Ne päättyvät, ellet ensin käytä komentoa `/combat handover`
forget-note = Hahmosi poistuvat taisteluista, joiden aiempia askelia ei sen jälkeen voi kumota. Muut palvelimet, muiden heitot ja keskustelun viestit säilyvät. `/character export` tallentaa kopion lomakkeistasi.
forget-button = Poista kaikki
forgotten = Tiedot on poistettu.
