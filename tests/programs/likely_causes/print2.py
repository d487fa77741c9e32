print 'Yes'
