### Ce qui est dit à un éditeur et au Studio.
