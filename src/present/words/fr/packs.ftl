### Les fautes des manifestes, des zips et des images, et les avertissements.
